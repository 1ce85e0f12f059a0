#include <room>

uniform vec4 material[3]; // colour and glow; accent and glow; pattern, gloss and repeats to a unit

in vec2 ground;

out vec4 fragment;

void main() {
    fragment = paint(material[0], material[1], int(material[2].x), ground * material[2].z, material[2].y,
                     vec3(0.0, 1.0, 0.0), vec3(ground.x, 0.0, ground.y));
}
