// The floor: a square under the eye that reaches to the horizon.
#include <view>

layout(location = 0) in vec2 corner;

out vec2 ground;

void main() {
    const float reach = 4000.0;
    // It lies a hair low, so that anything laid on it at height 0 wins.
    const float height = -0.02;
    ground = eye.xz + corner.yx * reach;
    gl_Position = viewProjection * vec4(ground.x, height, ground.y, 1.0);
}
