// Lights the scenery from what <scenery> lists, for a pixel or for a corner.
#include <light>
#include <groundmap>
#include <shadow>

#if QUALITY > 0
// dapple is how much of the sun gets past the clouds. It keeps a wide floor from being one colour.
float dapple() {
    vec2 crossing = wave(cloudAndPool.xy + 0.27 * wave(cloudAndPool.yx * vec2(0.73, 1.31)));
    return 1.0 - airAndGloom.y * saturate(0.25 + 1.3 * crossing.x * crossing.y);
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
    Nearby props = nearby(aboveAndDepth.xy, height);
    float pool = square(saturate(1.0 - dot(cloudAndPool.zw, cloudAndPool.zw))) * poolAndShare.x;
    vec3 lamps = (1.4 * props.lamps + pool * vec3(0.8, 0.68, 0.52)) * (1.0 - albedo.a);
    vec3 light = ((albedo.rgb + darkest) * (ambientAndU.rgb + sun) * share + (albedo.rgb + 0.05) * lamps) * props.open + emitted * 1.15;

    float gloss = horizonAndGloss.a, sharpness = 4.0 + 60.0 * gloss * gloss;
    float aim = saturate(dot(mirrored, toEyeAndLift.xyz) * nearness * inversesqrt(dot(mirrored, mirrored)));
    float spot = square(aim / (sharpness - sharpness * aim + aim));
    float glance = square(square(saturate(1.0 - toEyeAndLift.w * nearness)));
    light += sun * (1.5 * gloss * spot) + toLinear(horizonAndGloss.rgb) * (gloss * (0.03 + 0.42 * glance));
    light *= 1.0 + 0.18 * glance; // a rim, which rounds every shape
#endif

    // The air is thinner higher up, so that landmarks stand out of the fog.
    float lost = haze(squared * nearness * max(0.3, 1.0 - height / 400.0), airAndGloom.x);
    return fogged(light, lost, albedo.a, horizonAndGloss.rgb, grit);
}

// cornerColor is lightSurface for a plain corner.
vec4 cornerColor() {
    float sun = sunlightBeside(chooseMap(shadowPlace, nearShare, 0.0), aboveAndDepth.w, vec2(0.0));
    return lightSurface(colorAndGlow, colorAndGlow.rgb * colorAndGlow.a, sun, 0.5);
}
