#ifndef SHADE
#define SHADE
// The last steps of a solid surface's fragment shader.
#include <light>
#include <shadow>

// noise is an even scatter from 0 to 1 over the screen.
float noise() { return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))); }

// dither turns noise into under one step of the screen's colour, which breaks up bands.
float dither(float grit) { return (grit - 0.5) / 255.0; }

// fogged returns the fragment for light of which a share is lost in fog. Its alpha is how much it blooms.
vec4 fogged(vec3 light, float lost, float glow, vec3 horizon, float grit) {
    lost *= 1.0 - 0.6 * glow * (1.0 - lost); // lamps carry further
    return vec4(mix(shown(light), horizon, lost) + dither(grit), glow * (1.0 - lost));
}

// finish returns the fragment for light leaving a surface at some distance.
vec4 finish(vec3 light, float range, float glow) { return fogged(light, fog(range), glow, horizonColor, noise()); }
#endif
