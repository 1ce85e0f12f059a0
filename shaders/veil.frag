// Covers the picture between levels, closing in from the corners.
uniform vec4 cover; // how far, from 0 to 1; the picture's width over its height

in vec2 uv;

out vec4 fragment;

void main() {
    const vec3 ink = vec3(0.09, 0.08, 0.16);
    const float softness = 0.9;
    vec2 corner = vec2(cover.y, 1.0);
    float fromMiddle = length((uv * 2.0 - 1.0) * corner) / length(corner);
    fragment = vec4(ink, 1.0) * smoothstep(0.0, softness, cover.x * (1.0 + softness) - (1.0 - fromMiddle));
}
