// Covers the view with the part of a picture that is in use.
layout(location = 0) in vec2 corner;

uniform vec4 part[2]; // where the view ends in the picture, and the last texel; where it ends on the screen, and the picture's size
uniform vec4 grades[3];

#define PASSED out
#include <finish>

void main() {
    uv = (corner * 0.5 + 0.5) * part[0].xy;
    onScreen = (corner * 0.5 + 0.5) * part[1].xy;
    lastTexel = part[0].zw;
    pixel = uv * part[1].zw;
    lastPixel = lastTexel * part[1].zw;
    grade = grades;
    gl_Position = vec4(corner, 1.0, 1.0);
}
