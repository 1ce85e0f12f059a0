// Turns and lights a piece of debris. Only the three faces of its box that meet at the corner nearest to the eye can
// show, so the shape is those three, mirrored to that side. Each face takes its colour from its one own corner.
// With FLAKE the shape is a square, which stands for the face that shows most.
#include <light>

layout(location = 0) in vec3 corner;
layout(location = 8) in vec3 at;
layout(location = 9) in vec3 angles; // in turns
layout(location = 10) in vec3 roots; // squared, its sides as shares of the largest
layout(location = 11) in vec4 paint;

uniform vec4 blaze; // the light of a fire at the origin, and the largest size

flat out vec3 color;

void main() {
    vec3 s = sin(angles * 6.2831853), c = cos(angles * 6.2831853), size = roots * roots;
    mat3 axes = mat3( // about y, then x, then z
        c.y * c.z + s.y * s.x * s.z, c.x * s.z, c.y * s.x * s.z - s.y * c.z,
        s.y * s.x * c.z - c.y * s.z, c.x * c.z, s.y * s.z + c.y * s.x * c.z,
        s.y * c.x, -s.x, c.y * c.x);
    vec3 toEye = (eye - at) * axes, near = step(0.0, toEye) * 2.0 - 1.0;
#ifdef FLAKE
    const float wholeOutline = 1.2;
    vec3 shows = abs(toEye) * size.yzx * size.zxy, face = step(max(shows.yzx, shows.zxy), shows);
    vec3 place = (face.zxy * corner.x + face.yzx * corner.y) * wholeOutline;
#else
    vec3 face = max(corner, 0.0), place = near * corner;
#endif
    vec3 normal = axes * (near * face);
    float fire = saturate(0.15 - dot(normal, at) * inversesqrt(dot(at, at) + 1.0)) / (1.0 + dot(at, at) * 1e-5);
    // Its light is kept nearly white, so that a piece can be told by its colour under any sky.
    vec3 light = lightOn(normal, 1.0);
    light = mix(light, vec3(max(light.r, light.g)), 0.7) + 0.2 + 0.12 * normal.y;
    color = shown(toLinear(paint.rgb) * light + (paint.rgb + 0.1) * blaze.rgb * fire);
    gl_Position = viewProjection * vec4(at + axes * (place * size * (0.5 * blaze.a)), 1.0);
}
