// Covers the view, upside down, with the part of a picture that is in use.
layout(location = 0) in vec2 corner;

uniform vec4 part; // where it ends

out vec2 uv;

void main() {
    uv = (corner * vec2(0.5, -0.5) + 0.5) * part.xy;
    gl_Position = vec4(corner, 0.0, 1.0);
}
