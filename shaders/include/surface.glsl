// Lights the scenery from what <scenery> lists, for a pixel or for a corner.
#include <light>

// The room from above: light spilt on it above a half and darkness below, and in alpha the height at which they lie.
uniform sampler2D groundMap;

// lightSurface returns the fragment for a colour, whose alpha is its glow, in so much sunlight.
vec4 lightSurface(vec4 albedo, vec3 emitted, float sunShare, float grit) {
    const vec3 darkest = vec3(0.004, 0.004, 0.006); // black paint still shows a little, so dark levels keep their shapes
    const float mapHeight = 127.5;
    float height = aboveAndDepth.z;
    float squared = dot(toEyeAndLift.xyz, toEyeAndLift.xyz), nearness = inversesqrt(squared);

    vec3 sun = sunAndV.rgb * sunShare;
    vec3 light = (albedo.rgb + darkest) * (ambientAndU.rgb + sun);
    float share = 1.0 - meteorShadow.y * saturate(2.2 - 2.2 * dot(aboveAndDepth.xy, aboveAndDepth.xy) * meteorShadow.x);
    share *= 1.0 - 0.75 * albedo.a;
#if QUALITY == 0
    light = light * share + emitted * 1.15;
#else
    vec4 lying = textureLod(groundMap, aboveAndDepth.xy + 0.5, 0.0);
    vec3 spilt = max(lying.rgb * 2.0 - 1.0, 0.0);
    float apart = abs(height - lying.a * mapHeight);
    share *= 1.0 - max(0.5 - lying.g, 0.0) * square(saturate(1.1 - 0.4 * apart));
    light = light * share + emitted * 1.15;
    light += spilt * spilt * (0.7 * albedo.rgb + 0.11) * (square(saturate(1.0 - apart / 20.0)) * (1.0 - albedo.a));

    float gloss = horizonAndGloss.a, sharpness = 4.0 + 60.0 * gloss * gloss;
    float aim = saturate(dot(mirrored, toEyeAndLift.xyz) * nearness * inversesqrt(dot(mirrored, mirrored)));
    float spot = square(aim / (sharpness - sharpness * aim + aim));
    float glance = square(square(saturate(1.0 - toEyeAndLift.w * nearness)));
    light += sun * (1.5 * gloss * spot) + toLinear(horizonAndGloss.rgb) * (gloss * (0.03 + 0.42 * glance));
#endif

    // The air is thinner higher up, so that landmarks stand out of the fog.
    return fogged(light, haze(squared * nearness * max(0.3, 1.0 - height / 400.0)), albedo.a, horizonAndGloss.rgb, grit);
}
