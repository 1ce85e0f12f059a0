// Reads the depth for the lens. Red is how open a place is, green how far out of focus, blue the sunlit air before it,
// and alpha how far it lies in the background.
#include <probe>
#include <math>

out vec4 fragment;

const float signs = 0.7; // the markers are drawn nearer than this, and stay sharp and bright

// tangent takes the neighbour that is more likely to lie on the same surface.
vec3 tangent(vec3 here, vec2 way) {
    vec3 after = seenAt(pixel + way) - here, before = here - seenAt(pixel - way);
    return (abs(after.z) < abs(before.z) && after != vec3(0.0) || before == vec3(0.0)) ? after : before;
}

float openness(vec3 here) {
    const int taps = QUALITY == 2 ? 16 : 5;
    const float goldenAngle = 2.399963, lowest = 0.15; // grass would make a lawn look dirty
    vec3 normal = normalize(cross(tangent(here, vec2(0.0, 1.0)), tangent(here, vec2(1.0, 0.0))));
    float radius = 2.3 + 0.07 * here.z, pixels = min(radius / here.z, 0.2) / optics.x, turn = turnInSquare(), shut = 0.0;
    float falloff = 1.1 / (radius * radius);
    vec2 way = (mod(turn, 2.0) > 0.0 ? vec2(0.0, 1.0) : vec2(1.0, 0.0)) * (turn > 1.5 ? -1.0 : 1.0);
    for (int i = 0; i < taps; i++) {
        float outward = (0.6 + 0.25 * turn + float(i)) * (1.0 / float(taps));
        vec3 to = seenAt(pixel + way * (pixels * outward * (0.4 + 0.6 * outward))) - here;
        float squared = dot(to, to) + 0.01;
        shut += max((dot(to, normal) - lowest) * inversesqrt(squared) - 0.08, 0.0) * clamp(1.6 - squared * falloff, 0.0, 1.0);
        way = mat2(cos(goldenAngle), sin(goldenAngle), -sin(goldenAngle), cos(goldenAngle)) * way;
    }
    shut *= (isSelfLit(texelFetch(picture, within(pixel), 0).a) ? 0.5 : 4.2) / float(taps);
    return 1.0 - optics.z * shut / (1.0 + shut) * clamp(1.5 - here.z / 260.0, 0.0, 1.0);
}

float blur(float range) {
    float nearness = optics.y / range;
    float far = mix(0.86, 0.55, step(900.0, range)) * (1.0 - smoothstep(0.03, 0.29, nearness)); // stars would smear
    float near = smoothstep(2.6, 4.6, min(optics.y, 16.0) / range) * step(signs, range);
    return max(far, near) * step(1e-3, optics.y);
}

// foreground is 1 for what is well before the focus. Lying in shade, it leads the eye on to the dog.
float foreground(float range) { return (1.0 - smoothstep(0.45, 0.9, range / clamp(optics.y, 1e-3, 20.0))) * step(signs, range); }

// background is 1 for scenery well beyond what is in focus, and 0 for the sky.
float background(float range) { return smoothstep(1.5 * optics.y, 9.0 * optics.y + 1.0, range) * step(1e-3, optics.y) * step(range, 900.0); }

// sunlitAir is brightest high up on the sun's side, and lies in broad beams. They keep their bearing as the view turns.
float sunlitAir(vec3 here) {
    vec3 way = normalize(here);
    float height = dot(way, upward), side = clamp(0.45 + 1.1 * way.x * sun.x, 0.0, 1.0);
    float turns = 9.0 / 6.2831853 * (way.x - 0.8 * sun.x * height + optics.w);
    vec2 crossing = wave(vec2(turns + 0.2 * wave(vec2(3.0 * turns)).x, 2.0 * turns + 0.16));
    return sun.w * side * smoothstep(-0.22, 0.34, height) * here.z / (here.z + 30.0) * (0.62 + 0.38 * crossing.x * crossing.y);
}

void main() {
    vec3 here = seenAt(pixel);
    fragment = vec4(openness(here) * (1.0 - 0.22 * foreground(here.z)), blur(here.z), sunlitAir(here), background(here.z));
}
