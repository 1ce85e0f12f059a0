#ifndef ROOM
#define ROOM
// How the floor, the walls and the props are painted and lit.
#include <shade>
#include <pattern>

// The room from above. internal/scenery says what they hold.
uniform sampler2D contactMap;
uniform sampler2D glowMap;
uniform vec4 glows; // x is above 0 if anything in the room does

const float mapHeight = 127.5; // world units for the whole of a map's channel

// Black paint still shows a little, so that dark levels keep their shapes.
const vec3 darkest = vec3(0.004, 0.004, 0.006);

// paint takes colours as shown, each with its glow, and returns the fragment.
vec4 paint(vec4 color, vec4 accent, int kind, vec2 uv, float gloss, vec3 normal, vec3 world) {
    vec3 albedo = toLinear(color.rgb), emitted = albedo * color.a;
    float glow = color.a;
    if (kind > 0) {
        vec2 design = pattern(kind, uv);
        vec3 second = toLinear(accent.rgb);
        albedo = mix(albedo, second, design.x) * (1.0 + design.y);
        emitted = mix(emitted * (1.0 + design.y), second * accent.a, design.x);
        glow = mix(glow, accent.a, design.x);
    }

    float range = distance(eye, world), sun = 0.0;
    if (dot(normal, toLight) > -0.11) sun = sunlight(world, normal);
    vec3 light = lightOn(normal, sun);

    vec2 above = world.xz * roomScale + 0.5;
    vec2 contact = textureLod(contactMap, above, 0.0).rg;
    light *= 1.0 - 0.5 * contact.r * square(saturate(1.1 - 0.4 * abs(world.y - contact.g * mapHeight)));
    vec2 fromMeteor = world.xz - gloom.xy;
    light *= 1.0 - gloom.w * saturate(2.2 - 2.2 * dot(fromMeteor, fromMeteor) * gloom.z);

    light = (albedo + darkest) * light * (1.0 - 0.75 * glow) + emitted * 1.15;
    if (glows.x > 0.0) {
        vec4 spilt = textureLod(glowMap, above, 0.0);
        float near = saturate(1.0 - abs(world.y - spilt.a * mapHeight) / 24.0);
        light += toLinear(spilt.rgb) * (0.7 * albedo + 0.11) * (near * near * (1.0 - glow));
    }
    if (gloss > 0.0) light += sheen(normal, (eye - world) / range, gloss, sun);

    // The air is thinner higher up, so that landmarks stand out of the fog.
    return finish(light, range * max(0.3, 1.0 - world.y / 400.0), glow);
}
#endif
