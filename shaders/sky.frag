// A gradient with a sun, under stars and clouds.
#include <light>
#include <noise>
#define PASSED in
#include <sky>

uniform sampler2D panorama; // cloud, its light, star, its moment

out vec4 fragment;

void main() {
    const float sunRadius = 0.036; // radians
    float height = inPanorama.y, clear = saturate(height * 12.0);
    float rise = max(height - 0.015, 0.0) * horizonAndSlope.a;
    vec3 color = mix(horizonAndSlope.rgb, zenithAndSun.rgb, rise * inversesqrt(1.0 + rise * rise));

    float off = dot(fromSun, fromSun) * (1.0 / (sunRadius * sunRadius)), disc = saturate((1.0 - off) * 10.0) * zenithAndSun.a;
    color = mix(color, vec3(1.0, 0.99, 0.88), max(disc, 0.7 * clear * zenithAndSun.a / (1.0 + 0.12 * off)));

    vec4 seen = textureLod(panorama, inPanorama, 0.0) * (clear * step(height, 1.0));
    float twinkle = 0.6 + 0.8 * abs(fract(cloudAndTwinkle.a + seen.a) - 0.5);
    color += seen.b * mix(vec3(0.5 + 2.2 * seen.b, 0.25 + seen.b, 1.35 - seen.b), twinkle * vec3(0.92, 0.92, 1.0), saturate(5.0 * seen.b - 2.0)); // faint light is violet
    vec3 shaded = mix(color, cloudAndTwinkle.rgb, 0.45) * vec3(0.9, 0.9, 0.97);
    color = mix(color, mix(shaded, cloudAndTwinkle.rgb, seen.g), 0.96 * seen.r);
    fragment = vec4(color + dither(noise()), alphaOfGlow(0.5 * disc * (1.0 - seen.r)));
}
