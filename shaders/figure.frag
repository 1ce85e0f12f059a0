// Paints a figure in its two colours. With GHOST it is seen through.
#define PASSED in
#include <figure>

out vec4 fragment;

const int SPOTTED = 2, SADDLED = 3, STRIPED = 4, PATCHED = 5, BANDED = 6;

// furMark returns how far inside the marks of a coat's pattern a point of the dog is. Its waves are measured in turns.
float furMark(vec3 p) {
    const mat3 slant = mat3(0.8, 0.36, -0.48, -0.6, 0.48, -0.64, 0.0, 0.8, 0.6);
    vec3 blots = wave(slant * p * (pattern == SPOTTED ? 1.751 : 0.796) + 0.909);
    float along = mix(p.y, p.z + 0.25 * abs(p.x), saturate(min(2.86 * p.y - 1.71, 8.4 - 4.0 * p.y)));
    float bars = wave(vec2(pattern == BANDED ? 1.353 * p.z + 0.595 : 2.228 * along + 0.159 * wave(vec2(1.114 * p.y + 0.5)).x + 0.5)).x;
    if (pattern == SADDLED) return 1.0 - length((p - vec3(0.0, 1.8, -0.45)) * vec3(0.91, 1.39, 1.33));
    if (pattern == BANDED) return min(bars, 4.0 * (p.y - 0.75));
    if (pattern == STRIPED) return bars - 0.9 + 0.45 * min(p.y, 1.7);
    return pattern == SPOTTED || pattern == PATCHED ? blots.x + blots.y + blots.z - (pattern == SPOTTED ? 0.95 : 0.85) : -1.0;
}

void main() {
    float inside = mark;
    if (pattern > 0) inside = furMark(rest);
    vec3 albedo = mix(color.rgb, accent.rgb, saturate(inside / (fwidth(inside) + 1e-6) + 0.5));
#ifndef FINE
    fragment = vec4(albedo, accent.a);
#else
    vec3 facing = normal * inversesqrt(dot(normal, normal));
    float frontal = saturate(dot(facing, toEyeAndLocks.xyz));
#ifdef GHOST
    float edge = square(1.0 - frontal);
    fragment = vec4(mix(vec3(0.1, 0.35, 0.7), vec3(0.7, 0.93, 1.0), max(sqrt(albedo.g), edge)), 1.0) * (0.45 + 0.5 * edge);
#else
    // What is matt is fur, whose locks run from nose to tail.
    vec3 locks = wave(rest * vec3(9.0, 8.0, 1.3) + 0.3 * wave(rest.yzx * vec3(1.7, 1.1, 2.9)));
    float lock = locks.y * (locks.x + locks.z) * toEyeAndLocks.w, gloss = color.a;
    vec3 key = keyAndSunward.rgb * (1.0 + lock * (0.11 - 0.07 * frontal));
    vec3 light = paintFigure(albedo, accent.a, frontal + 0.025 * lock, key, backAndSun.rgb, keyAndSunward.a);
    float spot = glint(dot(facing, toGlint), 12.0 + 220.0 * gloss * gloss), glance = square(square(1.0 - frontal));
    light += gloss * gloss * (1.3 * spot * backAndSun.a + toLinear(horizonAndFog.rgb) * (0.03 + 0.42 * glance));
    fragment = fragmentOf(light, accent.a, horizonAndFog.rgb, horizonAndFog.a);
#endif
#endif
}
