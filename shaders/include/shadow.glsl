#ifndef SHADOWS
#define SHADOWS
#include <view>

// The near map follows the view and is drawn anew for it. The far map holds the whole room, and is drawn once.
uniform sampler2DShadow nearShadowMap;
uniform sampler2DShadow farShadowMap;

const float shadowDepth = 2048.0; // world units that a map spans along the light

vec3 inShadowMap(vec3 world, vec4 map) {
    vec3 at = vec3(dot(world, lightRight), dot(world, lightUp), -dot(world, toLight)) + map.xyz;
    return vec3(at.xy * map.w, at.z * (1.0 / shadowDepth)) + 0.5;
}

float nearSunlight(vec3 at) {
    float lit = 0.0;
#if QUALITY == 2
    for (int x = -1; x <= 1; x++)
        for (int y = -1; y <= 1; y++)
            lit += textureLod(nearShadowMap, at + vec3(x, y, 0.0) * (1.1 / shadowSide), 0.0) / 9.0;
#else
    vec3 along = vec3(0.75, 0.3, 0.0) / shadowSide, across = vec3(-along.y, along.x, 0.0);
    lit = 0.25 * (textureLod(nearShadowMap, at + along, 0.0) + textureLod(nearShadowMap, at - along, 0.0) +
                  textureLod(nearShadowMap, at + across, 0.0) + textureLod(nearShadowMap, at - across, 0.0));
#endif
    return lit;
}

// sunlight is how much of the sun reaches a point, from 0 to 1. Stepping off the surface keeps it from shading itself.
float sunlight(vec3 world, vec3 normal) {
    float lit = 1.0, far = 1.0;
#if QUALITY > 0
    vec3 near = inShadowMap(world + normal * (1.5 * nearTexel), nearShadow);
    far = saturate(max(abs(near.x - 0.5), abs(near.y - 0.5)) * 14.0 - 5.9);
    if (far < 1.0) lit = nearSunlight(near);
#endif
    if (far > 0.0) {
        lit = mix(lit, textureLod(farShadowMap, inShadowMap(world + normal * farTexel, farShadow), 0.0), far);
    }
    return lit;
}
#endif
