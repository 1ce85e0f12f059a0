// Draws the solid shapes of package particles. They write depth, so the lens keeps them as sharp as what they are beside.
#include <view>

in vec2 uv;
flat in vec4 color;
flat in vec4 look;

out vec4 fragment;

const int CLOUD = 14, STAR = 15, LEAF = 16, DROP = 17, FLAKE = 18, BUBBLE = 19, BUTTERFLY = 20, PAD = 21, BIRD = 22;

// Each function returns how far inside its shape a point is.

float disc(vec2 p, float x, float y, float radius) { return radius - distance(p, vec2(x, y)); }

float cloud(vec2 p) {
    return max(max(disc(p, -0.05, 0.2, 0.6), disc(p, 0.55, -0.12, 0.42)), max(disc(p, -0.58, -0.2, 0.39), disc(p, 0.02, -0.3, 0.42)));
}

float star(vec2 p) {
    const vec2 fold = vec2(0.809, -0.588), back = vec2(-0.809, -0.588), side = vec2(0.647, 0.762);
    p.x = abs(p.x);
    p -= 2.0 * max(dot(fold, p), 0.0) * fold;
    p -= 2.0 * max(dot(back, p), 0.0) * back;
    return min(0.6 - dot(vec2(abs(p.x), p.y), side.yx + vec2(0.09, -0.11)), 0.96 - p.y);
}

void main() {
    int shape = int(look.x + 0.5);
    float inside, sharp = 1.0 / look.y;
    vec2 a = abs(uv);
    vec3 paint = color.rgb;
    if (shape == CLOUD) {
        inside = cloud(uv);
        paint *= mix(vec3(0.95, 0.86, 0.8), vec3(1.0), saturate(cloud(uv - vec2(-0.07, 0.2)) * 9.0 + 0.5));
    } else if (shape == STAR) {
        inside = star(uv);
        paint = mix(paint * vec3(1.0, 0.72, 0.35), mix(paint, vec3(1.0), saturate(1.6 * inside - 0.2)), saturate((inside - 0.1) * sharp + 0.5));
    } else if (shape == LEAF) {
        inside = 0.5 * (1.0 - uv.y * uv.y) * (1.0 + 0.3 * uv.y) - abs(uv.x - 0.25 * uv.y * uv.y + 0.1);
        paint *= uv.x > 0.25 * uv.y * uv.y - 0.1 ? 0.84 + 0.08 * uv.y : 1.0;
    } else if (shape == DROP) {
        inside = 0.8 * sqrt(max(1.0 - uv.y * uv.y, 0.0)) * (0.6 + 0.4 * uv.y) - a.x - 0.02;
        paint = mix(paint, vec3(1.0), saturate(disc(uv, -0.18, 0.5, 0.25) * 8.0));
    } else if (shape == FLAKE) {
        const vec2 sixth = vec2(0.866, -0.5);
        a -= 2.0 * max(dot(a, sixth), 0.0) * sixth;
        a -= 2.0 * max(dot(a, vec2(0.5, -0.866)), 0.0) * vec2(0.5, -0.866);
        a.x = abs(a.x);
        inside = min(0.95 - a.y, max(0.1 - a.x, min(0.08 - 0.7 * abs(a.y - a.x - 0.45), 0.27 - a.x)));
    } else if (shape == BUBBLE) {
        inside = max(min(0.94 - length(uv), distance(uv, vec2(-0.03, 0.035)) - 0.875), min(disc(uv, -0.05, 0.05, 0.7), -disc(uv, 0.14, -0.14, 0.84)));
        paint *= 0.88 + 0.12 * vec3(uv.x - uv.y, uv.y - uv.x, 1.0);
    } else if (shape == BUTTERFLY) {
        vec2 m = vec2(a.x, uv.y);
        float wing = max(disc(m, 0.52, 0.33, 0.46), disc(m, 0.36, -0.38, 0.34)), body = min(0.09 - a.x, 0.55 - a.y);
        inside = max(wing, body);
        paint = mix(paint, vec3(1.0), saturate(disc(m, 0.6, 0.4, 0.16) * sharp + 0.5));
        paint = mix(paint, paint * paint * 0.7, saturate(max(0.07 - wing, body) * sharp + 0.5));
    } else if (shape == PAD) {
        vec2 m = vec2(a.x, uv.y);
        inside = max(max(disc(m, 0.25, 0.55, 0.3), disc(m, 0.64, 0.12, 0.29)), disc(m, 0.1, -0.35, 0.46));
        paint = mix(vec3(1.0), paint, saturate((inside - 0.09) * sharp + 0.5));
    } else {
        inside = 0.2 * (1.0 - a.x) - abs(uv.y - a.x * (1.5 - 1.25 * a.x));
    }
    float cover = saturate(inside * sharp + 0.5);
    if (cover < 0.15) discard;
    fragment = vec4(paint, 1.0) * (cover * color.a);
}
