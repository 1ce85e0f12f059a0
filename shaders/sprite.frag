// Draws the shapes of package particles. With DECAL, only blots, which is far cheaper.
#include <view>

in vec2 uv;
flat in vec4 color;
flat in vec4 look;

out vec4 fragment;

const int HAZE = 0, PUFF = 1, SPARKLE = 2, RING = 3, CHIP = 4, STREAK = 5, BLOT = 6, NOTE = 7, BEAM = 8, FLAME = 9, HEART = 10, PAW = 11;
const int DUST = 12, WAVE = 13;

// lumps swings between −1 and 1 five times round the middle.
float lumps(float r) {
    float c = uv.x / (r + 1e-4), c2 = c * c;
    return c * (5.0 + c2 * (16.0 * c2 - 20.0));
}

float note() {
    float head = 0.36 - length((uv - vec2(-0.28, -0.55)) * vec2(0.85, 1.1));
    float stem = min(0.09 - abs(uv.x - 0.05), 0.72 - abs(uv.y - 0.2));
    float flag = min(0.15 - abs(uv.y - 0.78 + 0.6 * uv.x), 0.33 - abs(uv.x - 0.33));
    return max(head, max(stem, flag));
}

void main() {
    float r = length(uv), cover;
    vec3 paint = color.rgb;
#ifdef DECAL
    cover = 1.0 - smoothstep(0.35, 1.0, r);
#else
    int shape = int(look.x + 0.5);
    // Much of a square is empty, and a software renderer would work out every shape there.
    if (r > 1.0 && shape != CHIP && shape != NOTE && shape != BEAM && shape != HEART || r < 0.7 && (shape == RING || shape == WAVE)) discard;
    float sharp = 1.0 / look.y;
    vec2 a = abs(uv);
    if (shape == HAZE) {
        cover = square(saturate(1.0 - r));
    } else if (shape == PUFF || shape == DUST) {
        float under = dot(uv, -vec2(sin(look.w), cos(look.w)));
        cover = (0.86 + 0.13 * sqrt(abs(lumps(r))) - r) * min(sharp, shape == DUST ? 4.0 : 14.0);
        paint *= 1.0 - smoothstep(-0.2, 1.0, under) * vec3(0.2, 0.18, 0.12);
    } else if (shape == WAVE) {
        cover = saturate((1.0 - r) * min(sharp, 80.0)) * square(saturate(r * 9.0 - 7.8));
    } else if (shape == SPARKLE) {
        cover = (1.0 - sqrt(a.x) - sqrt(a.y)) * min(sharp, 8.0) + 0.3 * square(saturate(1.0 - r));
        paint = mix(paint, vec3(1.0), saturate(1.0 - 3.0 * r));
    } else if (shape == RING) {
        cover = saturate((1.0 - r) * min(sharp, 60.0)) * square(saturate(r * 4.0 - 2.8));
    } else if (shape == CHIP) {
        cover = min(1.0 - a.x, 0.6 - a.y) * sharp;
    } else if (shape == STREAK) {
        cover = (1.0 - a.y * a.y - a.x) * sharp;
    } else if (shape == BLOT) {
        cover = (1.0 - r) * min(sharp, 5.0);
    } else if (shape == NOTE) {
        cover = note() * sharp + 0.5;
    } else if (shape == PAW) {
        vec2 m = vec2(a.x, uv.y);
        float toes = 0.23 - min(distance(m, vec2(0.27, 0.62)), distance(m, vec2(0.7, 0.16)));
        cover = max(toes, 0.42 - length((uv + vec2(0.0, 0.36)) * vec2(0.85, 1.0))) * sharp + 0.5;
    } else if (shape == HEART) {
        cover = (0.72 - length(vec2(a.x * 0.85, uv.y + 0.25 - 0.62 * sqrt(a.x)))) * sharp;
    } else if (shape == BEAM) {
        cover = square(1.0 - a.x * a.x) * (0.5 - 0.5 * uv.y) * saturate(25.0 * (uv.y + 0.96));
        paint = mix(paint, vec3(1.0), 0.7 * square(square(1.0 - a.x)));
    } else {
        vec2 rolled = uv * 1.3 + 0.5 * look.w + 0.25 * wave(uv.yx * 0.6 - 0.2 * look.w);
        vec2 billow = abs(wave(0.5 * rolled));
        float heat = 0.74 + 0.13 * (billow.x + billow.y) - r;
        cover = heat * 9.0;
        paint *= 0.8 + 0.45 * heat + dot(paint, paint) * heat * vec3(0.0, 0.45, 0.2);
    }
#endif
    fragment = vec4(paint, look.z) * (saturate(cover) * color.a);
}
