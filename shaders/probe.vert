// Covers one view's part of a small target. lensView in internal/render explains the attributes.
layout(location = 0) in vec2 corner;
layout(location = 8) in vec4 area;
layout(location = 9) in vec4 viewOptics;
layout(location = 10) in vec4 viewSun;
layout(location = 11) in vec3 viewDog;
layout(location = 12) in vec4 worldX;
layout(location = 13) in vec4 worldY;
layout(location = 14) in vec4 worldZ;

uniform vec4 used; // the size of the picture, in pixels

out vec2 pixel;
flat out vec4 bounds;
flat out vec4 optics;
flat out vec3 upward;
flat out vec4 sun;
flat out vec3 dog;
flat out mat3x4 toWorld;

void main() {
    vec2 onScreen = mix(area.xy, area.zw, corner * 0.5 + 0.5);
    pixel = onScreen * used.xy;
    bounds = area * used.xyxy - vec4(0.0, 0.0, 1.0, 1.0);
    optics = viewOptics;
    upward = worldY.xyz;
    dog = viewDog;
    toWorld = mat3x4(worldX, worldY, worldZ);
    sun = viewSun;
    gl_Position = vec4(onScreen * 2.0 - 1.0, 0.0, 1.0);
}
