#include <view>

// Two maps side by side. The left two thirds hold the whole room, and are drawn once for a level. The square at the
// bottom right, NEAR_SIDE texels wide, holds what is just ahead of the view, and is drawn anew for it.
uniform sampler2DShadow shadowMap;

// inShadowMaps gives a point's place in the near map and in the far one, each from −1 to 1, and its depth in both.
// They change evenly across a triangle. Stepping off the surface keeps it from shading itself.
void inShadowMaps(vec3 world, vec3 normal, out vec4 place, out float depth) {
    const float span = 2048.0; // world units along the light
    // A curved side is drawn with fewer facets from afar, and would sink into its own shadow.
    world += normal * (0.4 * (1.0 - normal.y * normal.y));
    vec2 aside = vec2(dot(world, lightRight), dot(world, lightUp)), off = vec2(dot(normal, lightRight), dot(normal, lightUp));
    place = vec4(aside * nearShadow.z + nearShadow.xy + off * (3.6 / NEAR_SIDE / nearShare), aside * nearShadow.w + off * (1.5 / NEAR_SIDE));
    depth = 0.5 - dot(world + 0.1 * normal, toLight) / span;
}

// chooseMap returns where to look for a place: in the near map if it has it, of whose side a share is in use.
// Noise from 0 to 1 blurs its border.
vec2 chooseMap(vec4 place, float share, float noise) {
#if QUALITY > 0
    if (max(abs(place.x), abs(place.y)) < 0.99 - 0.05 * noise) return (place.xy + 1.0) * share * vec2(1.0 / 6.0, 0.25) + vec2(2.0 / 3.0, 0.0);
#endif
    return clamp(place.zw, -0.996, 0.996) * vec2(1.0 / 3.0, 0.5) + vec2(1.0 / 3.0, 0.5);
}

// sunlightBeside is how much of the sun reaches a place so many texels from one in the maps, from 0 to 1.
float sunlightBeside(vec2 at, float depth, vec2 texels) {
    return textureLod(shadowMap, vec3(at + texels * (1.0 / (vec2(3.0, 2.0) * NEAR_SIDE)), depth), 0.0);
}

// sunlight is how much of the sun reaches a point.
float sunlight(vec3 world, vec3 normal) {
    vec4 place;
    float depth;
    inShadowMaps(world, normal, place, depth);
    return sunlightBeside(chooseMap(place, nearShare, 0.0), depth, vec2(0.0));
}
