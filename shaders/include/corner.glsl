// A corner of the floor, the walls or a prop, already in its place. scenery.Vertex explains the attributes.
#include <lit>

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalAndGloss;
layout(location = 2) in vec2 repeats;
layout(location = 3) in vec4 paint;
layout(location = 4) in vec4 accent;
layout(location = 5) in vec2 patternAndMover;

uniform samplerBuffer movers;

invariant gl_Position; // to match the depth pre-pass, which has a margin for drivers that ignore this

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
    lightCorner(world, normal, normalAndGloss.w, repeats, paint, accent, numbers.x);
#endif
}
