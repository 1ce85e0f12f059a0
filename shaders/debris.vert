// Turns and lights a piece of debris. Only the three faces of its box that meet at the corner nearest to the eye can
// show, so the shape is those three, mirrored to that side. Each face takes its colour from its one own corner.
// With FLAKE the shape is a triangle for each of two pieces, which stands for the face that shows most.
#include <light>

layout(location = 0) in vec3 corner;
layout(location = 8) in mat4x3 firstPiece; // its place; its angles in turns; the roots of its sides, as shares of the largest; its paint
#ifdef FLAKE
layout(location = 12) in mat4x3 secondPiece;
#endif

uniform vec4 blaze; // the light of a fire at the origin, and the largest size

flat out vec3 color;

void main() {
#ifdef FLAKE
    mat4x3 piece = corner.z > 0.5 ? secondPiece : firstPiece;
#else
    mat4x3 piece = firstPiece;
#endif
    vec3 at = piece[0], angles = piece[1], roots = piece[2], paint = piece[3];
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
    color = shown(toLinear(paint) * light + (paint + 0.1) * blaze.rgb * fire);
    gl_Position = viewProjection * vec4(at + axes * (place * size * (0.5 * blaze.a)), 1.0);
}
