// A corner of the floor, the walls or a prop, already in its place. scenery.Vertex explains the attributes.
#include <light>
#include <shadow>

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalAndGloss;
layout(location = 2) in vec2 repeats;
layout(location = 3) in vec4 paint;
layout(location = 4) in vec4 accent;
layout(location = 5) in vec2 patternAndMover;

uniform samplerBuffer movers;
uniform vec4 designs[3 * 17]; // for each pattern: how it drifts, then its two rows of numbers

invariant gl_Position; // to match the depth pre-pass, which has a margin for drivers that ignore this

#ifndef SHADOW
#include <scenery>
#endif

// bounced stands for light that has come off the same colour before, which keeps shade colourful instead of grey.
vec3 bounced(vec3 color) {
    vec3 hue = (color + 0.1) / (max(color.r, max(color.g, color.b)) + 0.1);
    return 0.75 + 0.35 * hue * hue;
}

// placeCorner sets the position, and all that <scenery> lists.
void placeCorner() {
    ivec2 numbers = ivec2(patternAndMover * 65535.0 + 0.5);
    vec2 heading = texelFetch(movers, 2 * numbers.y).xy;
    mat2 turn = mat2(heading.y, -heading.x, heading.x, heading.y);
    vec3 world = position, normal = normalAndGloss.xyz;
    world.xz = turn * world.xz;
    normal.xz = turn * normal.xz;
    world += texelFetch(movers, 2 * numbers.y + 1).xyz;
    gl_Position = viewProjection * vec4(world, 1.0);
#ifndef SHADOW
    vec2 uv = vec2(0.0);
#ifdef PATTERNED
    uv = repeats + time * designs[3 * numbers.x].xy;
    design[0] = designs[3 * numbers.x + 1];
    design[1] = designs[3 * numbers.x + 2];
#ifdef GRAINED
    design[0].w *= time;
#endif
    accentAndGlow = vec4(toLinear(accent.rgb), accent.a);
#endif
    ambientAndU = vec4(ambientOn(normal) * bounced(paint.rgb), uv.x);
    sunAndV = vec4(sunOn(normal), uv.y);
    // A side looks two texels out from itself in the ground map, clear of the step in height at its own rim.
    aboveAndDepth.xyz = vec3(world.xz * roomScale + normal.xz * (2.0 / 1024.0), world.y);
    inShadowMaps(world, normal, shadowPlace, aboveAndDepth.w);
    vec3 toEye = (eye - world) * fogDensity;
    toEyeAndLift = vec4(toEye, dot(toEye, normal));
#if QUALITY > 0
    mirrored = reflect(-toLight, normal);
#endif
    colorAndGlow = vec4(toLinear(paint.rgb), paint.a);
    horizonAndGloss = vec4(horizonColor, normalAndGloss.w);
    meteorShadow = gloom.xy;
#endif
}
