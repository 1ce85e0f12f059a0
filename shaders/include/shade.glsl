#ifndef SHADE
#define SHADE
// The last steps of a solid surface's fragment shader.
#include <light>
#include <shadow>

// dither is noise of under one step of the screen's colour, which breaks up bands.
float dither() { return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0; }

// finish returns the fragment for light leaving a surface at some distance. Its alpha is how much it blooms.
vec4 finish(vec3 light, float range, float glow) {
    float lost = fog(range);
    lost *= 1.0 - 0.6 * glow * (1.0 - lost); // lamps carry further
    return vec4(mix(shown(light), horizonColor, lost) + dither(), glow * (1.0 - lost));
}

// shade does it all for a surface of a linear colour. Gloss and glow run from 0 to 1, and the normal has length 1.
vec4 shade(vec3 albedo, vec3 normal, vec3 world, float gloss, float glow) {
    float range = distance(eye, world), sun = sunlight(world, normal);
    vec3 light = albedo * mix(lightOn(normal, sun), vec3(1.5), glow);
    return finish(light + sheen(normal, (eye - world) / range, gloss, sun), range, glow);
}
#endif
