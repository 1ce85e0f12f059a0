// The floor, the walls and the props. One that may hide the dog is drawn twice: with CUT, all but what fades, and with
// GHOST, what is left.
#include <quad>
#include <light>
#include <noise>
#define PASSED in
#define CONSTANT flat in
#include <scenery>
#include <pattern>
#include <surface>

out vec4 fragment;

#if defined(CUT) || defined(GHOST)
// faded is how much of this point is seen through, from 0 to 1.
float faded() {
    vec2 at = inView.xy / max(inView.z, 1e-3) - window.xy; // where it appears beside the dog
    float wider = 14.0 * max(0.58 - inView.z, 0.0); // what is close to the eye would leave him only a peephole
    float within = min(window.w * (1.0 + wider) - length(at - vec2(0.0, 0.45)), at.y + 0.25 + wider) * 6.0;
    float atEye = AT_THE_EYE - length(toEyeAndLift.xyz) / fogDensity;
    return saturate(min(2.0 * (aboveAndDepth.z - window.z) - 0.7, max(min(within, inView.w), atEye)));
}
#endif

// surface returns the colour, and the share of it that shines by itself.
vec4 surface(out vec3 emitted) {
#ifdef PATTERNED
    vec2 shares = pattern(vec2(ambientAndU.w, sunAndV.w), design[0], design[1]);
    vec4 plain = colorAndGlow * shares.y * (1.0 + clamp(shares.y - 1.0, -0.3, 0.3) * vec4(0.3, 0.0, -0.4, 0.0)); // the lighter, the warmer
    emitted = mix(plain.rgb * colorAndGlow.a, accentAndGlow.rgb * accentAndGlow.a, shares.x);
    return mix(plain, accentAndGlow, shares.x);
#else
    emitted = colorAndGlow.rgb * colorAndGlow.a;
    return colorAndGlow;
#endif
}

// sunlightToward samples the quarter of the shadow filter that lies toward one corner.
float sunlightToward(vec2 at, vec2 corner) {
#if QUALITY == 2
    float lit = 0.0;
    for (int x = 0; x < 2; x++)
        for (int y = 0; y < 2; y++) lit += 0.25 * sunlightBeside(at, aboveAndDepth.w, corner * (1.0 + 2.0 * vec2(x, y)) * 0.85);
    return lit;
#else
    return sunlightBeside(at, aboveAndDepth.w, corner * 1.1);
#endif
}

// At low the map is not filtered, so each pixel reads one texel, and the quad blends them.
float softSunlight(float grit) {
    vec2 at = chooseMap(shadowPlace, finishes.x, grit);
#if defined(FINE_DERIVATIVES) && QUALITY == 0
    const vec2 size = vec2(3.0, 2.0) * NEAR_SIDE;
    vec2 way, texel = texelOfQuad(at * size, cornerOfQuad(gl_FragCoord.xy), way);
    float lit = blendedByQuad(vec4(sunlightBeside(vec2(0.0), aboveAndDepth.w, texel)), way).x;
#elif defined(FINE_DERIVATIVES)
    vec2 corner = cornerOfQuad(gl_FragCoord.xy);
    float lit = meanOfQuad(sunlightToward(at, corner), corner);
#else
    float lit = 0.0;
    for (int x = 0; x < 2; x++)
        for (int y = 0; y < 2; y++) lit += 0.25 * sunlightToward(at, vec2(x, y) - 0.5);
#endif
    return smoothstep(0.0, 1.0, lit);
}

void main() {
    vec3 emitted;
    vec4 albedo = surface(emitted);
    float grit = noise();
    fragment = lightSurface(albedo, emitted, softSunlight(grit), grit);
#if defined(CUT)
    if (faded() > 0.0) discard;
#elif defined(GHOST)
    float through = faded();
    fragment = vec4(fragment.rgb, 1.0) * (0.03 + 0.97 * square(1.0 - through)) * step(1e-6, through);
#endif
}
