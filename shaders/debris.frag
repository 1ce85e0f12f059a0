flat in vec3 color;

out vec4 fragment;

void main() { fragment = vec4(color, 0.0); }
