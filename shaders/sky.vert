// A ball around the eye, as far away as can be.
#include <view>

layout(location = 0) in vec3 position;
layout(location = 2) in vec2 angles; // round, and up from straight down

out vec3 direction;
out vec2 inPanorama;

void main() {
    const float pi = 3.14159265, drift = 0.0007; // panoramas a second
    direction = position;
    inPanorama = vec2(angles.x / pi + time * drift, asin(position.y) / (pi / 4.0));
    gl_Position = (viewProjection * vec4(position * 100.0, 0.0)).xyww;
}
