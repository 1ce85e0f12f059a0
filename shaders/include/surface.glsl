// Lights the scenery from what <scenery> lists, for a pixel or for a corner.
#include <light>
#include <shadow>

// lightSurface returns the fragment for a colour, whose alpha is its glow, in so much sunlight.
vec4 lightSurface(vec4 albedo, vec3 emitted, float sunShare, float grit) {
    const vec3 darkest = vec3(0.004, 0.004, 0.006); // black paint still shows a little, so dark levels keep their shapes
    float height = aboveAndDepth.z;
    float squared = dot(toEyeAndLift.xyz, toEyeAndLift.xyz), nearness = inversesqrt(squared);
    float share = 1.0 - mistAndGloom.z * saturate(2.2 - dot(aboveAndDepth.xy, aboveAndDepth.xy) * mistAndGloom.y);
    vec3 sun = sunAndV.rgb * sunShare, light = (albedo.rgb + darkest) * (ambientAndU.rgb + sun) * (share * (1.0 - 0.75 * albedo.a));
#if QUALITY == 0
    light += emitted * 1.15;
#else
    light += emitted * glintAndBlaze.y;

    float gloss = horizonAndGloss.a, spot = glint(glintAndBlaze.x * nearness, 4.0 + 60.0 * gloss * gloss);
    float glance = square(square(saturate(1.0 - toEyeAndLift.w * nearness)));
    light += (sun + 0.5 * ambientAndU.rgb) * (1.3 * gloss * spot) + toLinear(horizonAndGloss.rgb) * (gloss * (0.03 + 0.42 * glance));
    light *= 1.0 + 0.18 * glance; // a rim, which rounds every shape
#endif

    // The air is thinner higher up, so that landmarks stand out of the fog.
    float lost = haze(squared * nearness * max(0.3, 1.0 - height * (1.0 / 400.0)), mistAndGloom.x);
    vec4 seen = fogged(light, lost, albedo.a, horizonAndGloss.rgb, grit);
    return vec4(seen.rgb, alphaOfSurface(seen.a, finishes.y));
}

// cornerColor is lightSurface for a plain corner.
vec4 cornerColor() {
    float sun = sunlightBeside(chooseMap(shadowPlace, nearShare, 0.0), aboveAndDepth.w, vec2(0.0));
    return lightSurface(colorAndGlow, colorAndGlow.rgb * colorAndGlow.a, sun, 0.5);
}
