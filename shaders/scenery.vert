// Props and walls, already in their places. scenery.Vertex explains the attributes.
#include <view>

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalAndGloss;
layout(location = 2) in vec2 repeats;
layout(location = 3) in vec4 colorAndGlow;
layout(location = 4) in vec4 accentAndGlow;
layout(location = 5) in vec2 patternAndMover;

uniform samplerBuffer movers;

#ifndef SHADOW
out vec4 worldAndU;
out vec4 normalAndV;
flat out vec4 color;
flat out vec4 accent;
flat out vec2 kindAndGloss;
#endif

invariant gl_Position;

const int windowsPattern = 13;

void main() {
    ivec2 numbers = ivec2(patternAndMover * 65535.0 + 0.5);
    vec3 world = position, normal = normalAndGloss.xyz;
    if (numbers.y > 0) {
        vec2 heading = texelFetch(movers, 2 * numbers.y - 2).xy;
        mat2 turn = mat2(heading.y, -heading.x, heading.x, heading.y);
        world.xz = turn * world.xz;
        normal.xz = turn * normal.xz;
        world += texelFetch(movers, 2 * numbers.y - 1).xyz;
    }
    gl_Position = viewProjection * vec4(world, 1.0);
#ifndef SHADOW
    worldAndU = vec4(world, repeats.x);
    normalAndV = vec4(normal, repeats.y);
    color = colorAndGlow;
    accent = accentAndGlow;
    bool roof = numbers.x == windowsPattern && abs(normal.y) > 0.9;
    kindAndGloss = vec2(roof ? 0 : numbers.x, normalAndGloss.w);
#endif
}
