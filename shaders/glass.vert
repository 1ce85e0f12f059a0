// Covers the view, in front of everything. The MASK is in front of that again.
layout(location = 0) in vec2 corner;

out vec2 across;

void main() {
    across = corner;
#ifdef MASK
    gl_Position = vec4(corner, -1.0, 1.0);
#else
    gl_Position = vec4(corner, -0.999, 1.0);
#endif
}
