// The floor, the walls and the props. One that may hide the dog is drawn twice: with CUT, all but what fades, and with
// GHOST, what is left.
#include <quad>
#include <shade>
#include <pattern>
#define PASSED in
#include <scenery>

// The room from above: light spilt on it above a half and darkness below, and in alpha the height at which they lie.
uniform sampler2D groundMap;

out vec4 fragment;

// faded is how much of this point is seen through, from 0 to 1.
float faded() {
    vec3 toPoint = -toEyeAndLift.xyz / fogDensity, toFeet = focus.xyz - eye;
    float depth = max(dot(toPoint, viewForward), 0.01);
    // Where the point appears beside the dog, in radii of the window.
    vec3 beside = (toPoint * (dot(toFeet, viewForward) / depth) - toFeet) / focus.w;
    vec2 at = vec2(dot(beside, viewRight), dot(beside, viewUp));
    float window = min(1.0 - length(at - vec2(0.0, 0.35)), at.y + 0.5) * 4.0;
    float before = dot(toFeet.xz - toPoint.xz, normalize(toFeet.xz + 1e-4)) - 1.2;
    float atEye = (3.5 - length(toPoint)) * 0.7;
    return saturate(min(2.0 * (aboveAndDepth.z - focus.y) - 0.7, max(min(window, before), atEye)));
}

// surface returns the colour, and the share of it that shines by itself.
vec4 surface(out vec3 emitted) {
#ifdef PATTERNED
    vec2 shares = pattern(vec2(ambientAndU.w, sunAndV.w), design[0], design[1]);
    vec4 plain = colorAndGlow * shares.y;
    emitted = mix(plain.rgb * colorAndGlow.a, accentAndGlow.rgb * accentAndGlow.a, shares.x);
    return mix(plain, accentAndGlow, shares.x);
#else
    emitted = colorAndGlow.rgb * colorAndGlow.a;
    return colorAndGlow;
#endif
}

float softSunlight(float grit) {
    vec2 at = chooseMap(shadowPlace, grit), corner = cornerOfQuad();
#if QUALITY == 2
    float lit = 0.0;
    for (int x = 0; x < 2; x++)
        for (int y = 0; y < 2; y++) lit += 0.25 * sunlightBeside(at, aboveAndDepth.w, corner * (1.0 + 2.0 * vec2(x, y)) * 0.85);
#else
    float lit = sunlightBeside(at, aboveAndDepth.w, corner * 1.1);
#endif
    return smoothstep(0.0, 1.0, meanOfQuad(lit, corner));
}

void main() {
    const vec3 darkest = vec3(0.004, 0.004, 0.006); // black paint still shows a little, so dark levels keep their shapes
    const float mapHeight = 127.5;
    vec3 emitted;
    vec4 albedo = surface(emitted);
    float grit = noise(), height = aboveAndDepth.z;
    float squared = dot(toEyeAndLift.xyz, toEyeAndLift.xyz), nearness = inversesqrt(squared);

    vec3 sun = sunAndV.rgb * softSunlight(grit);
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
    fragment = fogged(light, haze(squared * nearness * max(0.3, 1.0 - height / 400.0)), albedo.a, horizonAndGloss.rgb, grit);
#if defined(CUT)
    if (faded() > 0.0) discard;
#elif defined(GHOST)
    float through = faded();
    fragment = vec4(fragment.rgb, 1.0) * (0.14 + 0.86 * square(1.0 - through)) * step(1e-6, through);
#endif
}
