#include <shade>

uniform sampler2D panorama; // cloud, its light, star, its moment
uniform vec4 sky[2];        // toward the sun and how much it shows; how red the meteor has made things

in vec3 direction;
in vec2 inPanorama;

out vec4 fragment;

void main() {
    float height = max(inPanorama.y, 0.0), doom = sky[1].x;
    float rise = max(height - 0.015, 0.0) * mix(7.0, 2.5, doom);
    rise = rise * inversesqrt(1.0 + rise * rise);
    vec3 color = mix(horizonColor, zenithColor, rise);
    color *= 1.0 - 0.22 * saturate(height - 0.1) * vec3(1.6, 1.0, 0.3);
    // With the room gone there is sky below as well.
    color = mix(color, zenithColor * 0.45, doom * saturate(-1.6 * inPanorama.y));

    float clear = saturate(height * 14.0 - 0.1), glow = 0.0;
    float fromSun = 1.0 - dot(normalize(direction), sky[0].xyz);
    if (fromSun < 0.2) {
        float disc = saturate((0.00075 - fromSun) * 16000.0), halo = 0.6 / (1.0 + fromSun * 220.0) * (1.0 - 5.0 * fromSun);
        color = mix(color, vec3(1.0, 0.99, 0.9), max(disc, halo * clear) * sky[0].w);
        glow = 0.5 * disc * sky[0].w;
    }

    if (height > 0.0 && height < 1.0) {
        vec4 seen = textureLod(panorama, inPanorama, 0.0);
        float twinkle = 0.6 + 0.8 * abs(fract(time * 0.4 + seen.a) - 0.5);
        color += seen.b * twinkle * clear * mix(vec3(0.8, 0.88, 1.0), vec3(1.0, 0.92, 0.8), seen.a);
        float day = saturate(dot(horizonColor, vec3(0.55)));
        vec3 lit = mix(horizonColor * 1.25, sqrt(sunColor / max(sunColor.r, sunColor.b)), 0.2 + 0.6 * day * day);
        vec3 shaded = mix(color, lit, 0.45) * vec3(0.9, 0.9, 0.97);
        float cloud = seen.r * (0.95 * saturate(height * 11.0 + 0.1));
        color = mix(color, mix(shaded, min(lit, 1.0), seen.g), cloud);
        glow *= 1.0 - cloud;
    }
    fragment = vec4(color + dither(noise()), glow);
}
