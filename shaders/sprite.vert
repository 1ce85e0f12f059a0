// Spreads a particles.Packed into a square that faces the eye, lies level, or is drawn out along a line.
#include <light>

layout(location = 0) in vec2 corner;
layout(location = 8) in vec3 at;
layout(location = 9) in float radius;
layout(location = 10) in vec3 stretch;
layout(location = 11) in float angle;
layout(location = 12) in vec4 paint;
layout(location = 13) in vec4 style; // shape, flat, glow, fold

out vec2 uv;
flat out vec4 color;
flat out vec4 look; // shape, the share of the square that a pixel is, how much it covers, angle

void main() {
    vec3 right = viewRight * radius, up = viewUp * radius;
    vec2 turned = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (corner * vec2(1.0 - style.w, 1.0));
    if (style.y > 0.0) {
        up = stretch == vec3(0.0) ? vec3(0.0, 0.0, radius) : stretch;
        right = normalize(vec3(-up.z, 0.0, up.x)) * radius;
    } else if (stretch != vec3(0.0)) {
        right = normalize(cross(stretch, eye - at)) * radius;
        up = stretch + normalize(stretch) * radius;
        turned = corner;
    }
    float range = distance(eye, at);
    uv = corner;
    color = vec4(paint.rgb, paint.a * (1.0 - square(fog(range))));
    look = vec4(style.x * 255.0, min(1.2 * pixelSize * range / radius, 0.6), 1.0 - style.z, angle);
    gl_Position = viewProjection * vec4(at + right * turned.x + up * turned.y, 1.0);
#ifdef SIGNS
    if (look.x > 31.5) { // nothing hides the marker of a task
        gl_Position.z = -0.999 * abs(gl_Position.w);
    }
#endif
}
