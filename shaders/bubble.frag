// A speech bubble with a picture in it, on a sprite whose shape is a level.Bubble, or else the sign that marks a
// task. Each picture is a signed distance.
#include <view>

in vec2 uv;
flat in vec4 color;
flat in vec4 look;

out vec4 fragment;

const int HEART = 1, ALARM = 2, QUESTION = 3, SLEEP = 4, CROSS = 5, NOTE = 6, LAUGH = 7, SAD = 8, STAR = 9, BONE = 10;
const int ARROW = 32, FLAG = 33;
const vec3 ink = vec3(0.17, 0.16, 0.24), paper = vec3(1.0, 0.99, 0.96);

vec3 picture;
float pixel;

// paint covers the picture wherever the distance is below 0.
void paint(float d, vec3 with) { picture = mix(picture, with, saturate(0.5 - d / pixel)); }

float line(vec2 p, vec2 a, vec2 b) { return distance(p, mix(a, b, saturate(dot(p - a, b - a) / dot(b - a, b - a)))); }

float disc(vec2 p, vec2 middle, float radius) { return distance(p, middle) - radius; }

// arc is the upper half of a circle about the origin.
float arc(vec2 p, float radius) { return p.y > 0.0 ? abs(length(p) - radius) : length(vec2(abs(p.x) - radius, p.y)); }

float zed(vec2 p, float size) {
    p = p.y < 0.0 ? -p : p;
    return min(line(p, vec2(-size, size), vec2(size)), line(p, vec2(size), vec2(0.0)));
}

float star(vec2 p) {
    const float fifth = 1.2566371;
    float angle = abs(mod(atan(p.x, p.y) + 0.5 * fifth, fifth) - 0.5 * fifth);
    return dot(length(p) * vec2(sin(angle), cos(angle)) - vec2(0.0, 0.82), vec2(0.89, 0.456));
}

void draw(int which, vec2 p) {
    vec2 m = vec2(abs(p.x), p.y); // for what is the same on both sides
    if (which == HEART) {
        paint(max(line(m, vec2(0.33, 0.24), vec2(-0.4, -0.49)) - 0.42, -0.75 - p.y), vec3(0.96, 0.2, 0.38));
        paint(line(p, vec2(-0.5, 0.26), vec2(-0.38, 0.42)) - 0.07, vec3(1.0, 0.8, 0.85));
    } else if (which == ALARM) {
        paint(min(line(p, vec2(0.0, 0.56), vec2(0.0, -0.08)) - 0.15 - 0.13 * p.y, disc(p, vec2(0.0, -0.58), 0.18)), vec3(0.95, 0.25, 0.1));
        paint(min(line(m, vec2(0.46, 0.36), vec2(0.66, 0.5)), line(m, vec2(0.46, -0.02), vec2(0.72, -0.04))) - 0.06, vec3(1.0, 0.66, 0.1));
    } else if (which == QUESTION) {
        float hook = min(arc(p - vec2(0.0, 0.34), 0.33), line(p, vec2(0.33, 0.32), vec2(0.02, -0.04)));
        paint(min(min(hook, line(p, vec2(0.02, -0.04), vec2(0.0, -0.2))) - 0.13, disc(p, vec2(0.0, -0.62), 0.16)), vec3(0.16, 0.48, 0.95));
    } else if (which == SLEEP) {
        paint(min(zed(p - vec2(0.27, 0.2), 0.3) - 0.1, zed(p + vec2(0.42, 0.3), 0.18) - 0.075), vec3(0.4, 0.4, 0.88));
    } else if (which == CROSS) {
        paint(length(p) - 0.85, vec3(0.96, 0.33, 0.24));
        float brows = line(m, vec2(0.13, 0.2), vec2(0.52, 0.42)) - 0.075, mouth = arc((p + vec2(0.0, 0.48)) * vec2(0.7, 1.0), 0.2) - 0.065;
        paint(min(min(brows, mouth), disc(m, vec2(0.3, 0.08), 0.115)), ink);
    } else if (which == NOTE) {
        float stems = min(line(p, vec2(-0.2, -0.42), vec2(-0.2, 0.42)), line(p, vec2(0.48, -0.28), vec2(0.48, 0.56))) - 0.065;
        float heads = min(disc(p, vec2(-0.39, -0.42), 0.25), disc(p, vec2(0.29, -0.28), 0.25));
        paint(min(min(stems, heads), line(p, vec2(-0.14, 0.39), vec2(0.42, 0.51)) - 0.125), vec3(0.1, 0.65, 0.4));
    } else if (which == LAUGH) {
        paint(length(p) - 0.85, vec3(1.0, 0.8, 0.16));
        float mouth = max(disc(p, vec2(0.0, -0.1), 0.5), p.y + 0.1);
        paint(min(arc(m - vec2(0.32, 0.22), 0.15) - 0.06, mouth), ink);
        paint(max(disc(p, vec2(0.0, -0.62), 0.28), mouth + 0.05), vec3(1.0, 0.45, 0.5));
    } else if (which == SAD) {
        paint(length(p) - 0.85, vec3(0.56, 0.76, 1.0));
        float brows = line(m, vec2(0.17, 0.48), vec2(0.48, 0.32)) - 0.055, mouth = arc((p + vec2(0.0, 0.48)) * vec2(0.8, 1.0), 0.2) - 0.06;
        paint(min(min(brows, mouth), disc(m, vec2(0.29, 0.12), 0.11)), ink);
        paint(line(p, vec2(0.5, -0.06), vec2(0.52, -0.26)) - 0.02 + 0.45 * p.y, paper);
    } else if (which == STAR) {
        paint(star(p + vec2(0.0, 0.06)) - 0.06, vec3(0.85, 0.5, 0.05));
        paint(star(p + vec2(0.0, 0.06)), vec3(1.0, 0.8, 0.12));
    } else if (which == BONE) {
        vec2 q = abs(mat2(0.83, -0.56, 0.56, 0.83) * p);
        float bone = min(line(q, vec2(0.0), vec2(0.5, 0.0)) - 0.16, disc(q, vec2(0.54, 0.17), 0.21));
        paint(bone - 0.06, vec3(0.6, 0.38, 0.12));
        paint(bone, vec3(0.96, 0.76, 0.31));
    } else {
        float eye = disc(abs(p), vec2(0.0, -0.45), 0.92);
        paint(abs(eye) - 0.065, ink);
        paint(length(p) - 0.36, vec3(0.2, 0.68, 0.4));
        paint(length(p) - 0.19, ink);
        paint(disc(p, vec2(-0.12, 0.13), 0.08), paper);
    }
}

// drawSign paints an arrow that points down, or a flag, and returns the distance to its outline.
float drawSign(int which, vec2 p) {
    vec2 m = vec2(abs(p.x), p.y);
    float head = max(0.74 * m.x - 0.67 * (m.y + 0.66), m.y - 0.02), shaft = max(m.x - 0.24, abs(m.y - 0.3) - 0.42);
    float pole = line(p, vec2(-0.36, -0.74), vec2(-0.36, 0.7)) - 0.04;
    float cloth = max(0.93 * abs(p.y - 0.3) + 0.37 * (p.x - 0.66), -0.36 - p.x);
    float shape = which == ARROW ? min(head, shaft) : min(pole, cloth);
    paint(shape - 0.12, paper);
    paint(shape, mix(vec3(1.0, 0.36, 0.12), vec3(1.0, 0.7, 0.18), 0.5 + 0.6 * p.y));
    return shape - 0.12;
}

void main() {
    const vec2 middle = vec2(0.0, 0.14);
    const float radius = 0.76, rim = 0.06, inner = 0.68;
    pixel = max(fwidth(uv.x), 1e-4);
    picture = ink;
    int which = int(look.x + 0.5);
    float cover;
    if (which >= ARROW) {
        cover = saturate(0.5 - (drawSign(which, uv) - 0.045) / pixel);
    } else {
        float tail = max(0.8 * abs(uv.x) - 0.6 * (uv.y + 0.88), uv.y), bubble = min(disc(uv, middle, radius), tail);
        cover = saturate(0.5 - (bubble - rim) / pixel);
        paint(bubble, paper);
        pixel /= inner;
        draw(which, (uv - middle) / inner);
    }
    if (cover == 0.0) discard; // it writes depth
    fragment = vec4(picture, 1.0) * (cover * color.a);
}
