#ifndef SHADOWS
#define SHADOWS
#include <view>

// Two maps side by side. The left two thirds hold the whole room, and are drawn once for a level. The square at the
// bottom right, NEAR_SIDE texels wide, holds what is just ahead of the view, and is drawn anew for it.
uniform sampler2DShadow shadowMap;

// inShadowMaps gives a point's place in the near map and in the far one, each from −1 to 1, and its depth in both.
// They change evenly across a triangle. Stepping off the surface keeps it from shading itself.
void inShadowMaps(vec3 world, vec3 normal, out vec4 place, out float depth) {
    const float span = 2048.0; // world units along the light
    vec2 aside = vec2(dot(world, lightRight), dot(world, lightUp)), off = vec2(dot(normal, lightRight), dot(normal, lightUp));
    place = vec4(aside * nearShadow.z + nearShadow.xy + off * (3.6 / NEAR_SIDE), aside * nearShadow.w + off * (1.5 / NEAR_SIDE));
    depth = 0.5 - dot(world + 0.1 * normal, toLight) / span;
}

float shadowTap(vec2 at, float depth, float x, float y) {
    return textureLod(shadowMap, vec3(at + vec2(x / 3.0, y / 2.0) / NEAR_SIDE, depth), 0.0);
}

// sunlightAt is how much of the sun reaches a place in the maps, from 0 to 1. Noise from 0 to 1 blurs their border.
float sunlightAt(vec4 place, float depth, float noise) {
    vec2 at = clamp(place.zw, -0.998, 0.998) * vec2(1.0 / 3.0, 0.5) + vec2(1.0 / 3.0, 0.5);
#if QUALITY == 0
    return shadowTap(at, depth, 0.0, 0.0);
#else
    if (max(abs(place.x), abs(place.y)) < 0.99 - 0.05 * noise) at = place.xy * vec2(1.0 / 6.0, 0.25) + vec2(5.0 / 6.0, 0.25);
#if QUALITY == 1
    return 0.5 * (shadowTap(at, depth, 0.5, 0.5) + shadowTap(at, depth, -0.5, -0.5));
#else
    float lit = 0.0;
    for (int x = -1; x <= 1; x++)
        for (int y = -1; y <= 1; y++) lit += shadowTap(at, depth, x, y);
    return lit / 9.0;
#endif
#endif
}

float sunlight(vec3 world, vec3 normal) {
    vec4 place;
    float depth;
    inShadowMaps(world, normal, place, depth);
    return sunlightAt(place, depth, 0.0);
}
#endif
