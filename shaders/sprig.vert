// Grass, flowers and pebbles, lit at their corners. scenery.Sprig explains the attributes.
#define PASSED
#define CONSTANT
#include <lit>
#include <surface>

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in float tipShare;
layout(location = 8) in vec3 root;
layout(location = 9) in vec4 size;
layout(location = 10) in float angle;
layout(location = 11) in vec4 paint;
layout(location = 12) in vec4 tip;
layout(location = 13) in float glow;

uniform vec4 cover; // the reach

out vec4 color;

// lean is how far over the wind and the dog push what stands on this root, as a share of its height.
vec2 lean() {
    const float parted = 3.6; // world units from the dog's middle
    vec2 gusts = wave(vec2(dot(root.xz, vec2(0.031, 0.017)) - 0.3 * time, dot(root.xz, vec2(0.11, 0.19)) + 0.8 * time));
    vec3 away = root - focus.xyz;
    float push = saturate(1.6 - 1.6 * length(away) / parted) * step(0.1, focus.w);
    return vec2(0.2, 0.1) * (gusts.x + 0.35 * gusts.y) + 1.3 * push * normalize(away.xz + 1e-3);
}

void main() {
    // What grows keeps roughly toward the view, as it would be a splinter from the side.
    vec2 anyhow = vec2(cos(angle), sin(angle)), side = normalize(mix(anyhow, viewRight.xz + 0.6 * anyhow, step(0.01, tip.a)));
    mat2 turn = mat2(side, -side.y, side.x);
    vec3 local = position * size.xyz + vec3(0.0, size.w, 0.0), normal = mix(restNormal, vec3(0.0, 1.0, 0.0), tip.a);
    vec2 over = (lean() + 0.22 * anyhow + 1.2 * viewUp.xz * ramp(-viewForward.y, 0.6, 0.95)) * tip.a; // or from above it would vanish
    local.xz = turn * local.xz + over * max(local.y, 0.0);
    local.y *= inversesqrt(1.0 + dot(over, over));
    normal *= sign(size.xyz); // an underside is a mirrored top
    normal.xz = turn * normal.xz;
    // It grows as the eye comes near, and so never pops up.
    vec3 world = root + local * saturate(4.0 - 4.0 * distance(eye, root) / (cover.x * paint.a));
    gl_Position = viewProjection * vec4(world, 1.0);

    vec4 own = vec4(mix(paint.rgb, tip.rgb, tipShare), glow);
    lightCorner(vec3(world.x, max(world.y, root.y + 0.1), world.z), normal, toLight, 0.0, vec2(0.0), own, own, 0);
    shadeCorner(0.5 + tip.a * (0.14 * min(position.y + size.w, 1.0) - 0.03)); // a tuft is dark at its roots, and the sun shines through its tips
    color = cornerColor();
}
