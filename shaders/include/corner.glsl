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

// turned rotates a vector by a quaternion, and scales it by the quaternion's squared length.
vec3 turned(vec3 v, vec4 q) {
    return (q.w * q.w - dot(q.xyz, q.xyz)) * v + 2.0 * (dot(q.xyz, v) * q.xyz + q.w * cross(q.xyz, v));
}

// placeCorner sets the position, and all that <scenery> lists.
void placeCorner() {
    ivec2 numbers = ivec2(patternAndMover * 65535.0 + 0.5);
    vec4 turn = texelFetch(movers, 2 * numbers.y), shiftAndLight = texelFetch(movers, 2 * numbers.y + 1);
    vec3 world = turned(position, turn) + shiftAndLight.xyz;
    // A leaf is a billboard, which faces the sun too in a shadow map. It is lit as its middle is.
#ifdef SHADOW
    mat2x3 across = mat2x3(lightRight, lightUp);
#else
    mat2x3 across = mat2x3(viewRight, viewUp);
#endif
    vec2 offset = (numbers.x & 255) == 0 ? repeats * dot(turn, turn) : vec2(0.0);
    gl_Position = viewProjection * vec4(world + across * offset, 1.0);
#ifndef SHADOW
    vec3 normal = turned(normalAndGloss.xyz, turn) / dot(turn, turn);
    vec4 glow = vec4(0.0, 0.0, 0.0, 0.5 * shiftAndLight.w); // at full glow it would lose its shape
#ifdef DISTANT
    vec4 seen = sqrt(mix(paint * paint, accent * accent, designs[3 * (numbers.x & 255)].z)); // the mean of its pattern
#else
    vec4 seen = paint;
#endif
    // A glint is on the camera's side of a prop, wherever the sun is. Level ground mirrors the sun itself.
    lightCorner(world, normal, normal.y > 0.98 ? toLight : toFill(), max(normalAndGloss.w, 0.0), repeats, max(seen, glow), max(accent, glow), numbers.x & 255);
    fluffCorner(normal, max(-normalAndGloss.w, 0.0));
    shadeCorner(float(numbers.x >> 8) / 256.0);
#endif
}
