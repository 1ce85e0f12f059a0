// Lights the cast as a photographer would, so that they read on any level: a lamp at the camera makes up what a dark
// level lacks, a light from behind sets black fur off from the night, and a dim one sets white fur off from snow.
#include <light>

// What changes slowly is worked out for corners. With FINE, the rims, the fur and the glints are left to each pixel.
#if defined(GHOST) || QUALITY > 0 && !defined(COARSE)
#define FINE
#endif

#ifndef SHADOW
PASSED vec4 color;  // and gloss
PASSED vec4 accent; // and glow
PASSED float mark;
PASSED vec3 rest;
flat PASSED int pattern;
#ifdef FINE
PASSED vec3 normal;
PASSED vec4 keyAndSunward;
PASSED vec4 backAndSun;
flat PASSED vec4 toEyeAndLocks; // how plainly the fur's show
flat PASSED vec3 toGlint;       // the normal that mirrors the sun
flat PASSED vec4 horizonAndFog;
#endif
#endif

const vec3 grey = vec3(0.3, 0.55, 0.15);

// paintFigure is the light that leaves a colour, which faces the eye by a share from 0 to 1.
vec3 paintFigure(vec3 albedo, float glow, float facing, vec3 key, vec3 back, float sunward) {
    float edge = square(1.0 - facing), pale = max(dot(albedo, grey), albedo.r), dimmed = edge * pale * (1.0 - glow);
    key *= 1.0 / (0.92 + 0.14 * pale * dot(key, grey)); // white fur would lose its shape
    key = mix(key, vec3(1.4), glow) * (1.0 - dimmed * vec3(0.44, 0.48, 0.42));
    albedo *= mix(vec3(1.0), 0.6 * albedo + 0.4 * albedo.b, dimmed); // a colour deepens at its edge
    vec3 warmRim = vec3(1.3, 1.0, 0.6) * (0.5 + 0.6 * albedo) * (ramp(edge, 0.34, 0.68) * sunward); // on any fur
    return albedo * key + back * (edge * (0.25 + edge) * square(1.0 - pale)) + warmRim;
}

// fragmentOf leaves out of the bloom the little glow that only keeps a colour bright.
vec4 fragmentOf(vec3 light, float glow, vec3 horizon, float lost) {
    return vec4(mix(shown(light), horizon, lost), alphaOfGlow(saturate(glow * 1.3 - 0.3) * (1.0 - lost)));
}
