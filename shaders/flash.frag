// Light over the whole view.
uniform vec4 flash; // colour, strength

out vec4 fragment;

void main() { fragment = vec4(flash.rgb, 1.0) * flash.a; }
