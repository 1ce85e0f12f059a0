// Lights the scenery from what <scenery> lists, for a pixel or for a corner.
#include <light>
#include <shadow>

#if QUALITY > 0
// dapple is how much of the sun gets past the clouds. It keeps a wide floor from being one colour.
float dapple() {
    vec2 crossing = wave(amongClouds.xy + 0.27 * wave(amongClouds.yx * vec2(0.73, 1.31)));
    return 1.0 - airAndGloom.y * saturate(0.25 + 1.3 * crossing.x * crossing.y);
}

// mottle swings about 0 in blotches, as if the paint had been put on by hand.
float mottle() {
    const float blotchHeight = 11.0;
    vec3 place = vec3(aboveAndDepth.xy * finishes.y, aboveAndDepth.z / blotchHeight * min(finishes.y, 1.0));
    vec3 bend = wave(place.yzx * vec3(1.37, 0.79, 1.13) + place.zxy * 0.61), blotch = wave(place + 0.33 * bend);
    return blotch.x * blotch.y + blotch.z * (blotch.x - blotch.y) * 0.5;
}
#endif

// lightSurface returns the fragment for a colour, whose alpha is its glow, in so much sunlight.
vec4 lightSurface(vec4 albedo, vec3 emitted, float sunShare, float grit) {
    const vec3 darkest = vec3(0.004, 0.004, 0.006); // black paint still shows a little, so dark levels keep their shapes
    float height = aboveAndDepth.z;
    float squared = dot(toEyeAndLift.xyz, toEyeAndLift.xyz), nearness = inversesqrt(squared);
    float share = 1.0 - airAndGloom.w * saturate(2.2 - 2.2 * dot(aboveAndDepth.xy, aboveAndDepth.xy) * airAndGloom.z);
    share *= 1.0 - 0.75 * albedo.a;
#if QUALITY == 0
    vec3 light = (albedo.rgb + darkest) * (ambientAndU.rgb + sunAndV.rgb * sunShare) * share + emitted * 1.15;
#else
    vec3 sun = sunAndV.rgb * (sunShare * dapple());
    albedo.rgb *= 1.0 + mottle() * saturate(1.3 - squared * nearness / 70.0) * vec3(0.11, 0.085, 0.03); // from afar its repeats would show
    vec3 light = (albedo.rgb + darkest) * (ambientAndU.rgb + sun) * share + emitted * amongClouds.z;

    float gloss = horizonAndGloss.a, sharpness = 4.0 + 60.0 * gloss * gloss;
    float aim = saturate(dot(mirrored, toEyeAndLift.xyz) * nearness * inversesqrt(dot(mirrored, mirrored)));
    float spot = square(aim / (sharpness - sharpness * aim + aim));
    float glance = square(square(saturate(1.0 - toEyeAndLift.w * nearness)));
    light += (sun + 0.5 * ambientAndU.rgb) * (1.3 * gloss * spot) + toLinear(horizonAndGloss.rgb) * (gloss * (0.03 + 0.42 * glance));
    light *= 1.0 + 0.18 * glance; // a rim, which rounds every shape
#endif

    // The air is thinner higher up, so that landmarks stand out of the fog.
    float lost = haze(squared * nearness * max(0.3, 1.0 - height / 400.0), airAndGloom.x);
    vec4 seen = fogged(light, lost, albedo.a, horizonAndGloss.rgb, grit);
    return vec4(seen.rgb, alphaOfSurface(seen.a, finishes.z));
}

// cornerColor is lightSurface for a plain corner.
vec4 cornerColor() {
    float sun = sunlightBeside(chooseMap(shadowPlace, nearShare, 0.0), aboveAndDepth.w, vec2(0.0));
    return lightSurface(colorAndGlow, colorAndGlow.rgb * colorAndGlow.a, sun, 0.5);
}
