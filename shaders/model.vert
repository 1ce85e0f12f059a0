// A meshlet of a thing, a creature or a toy, for scenery.frag. Package meshlets lays out the vertices.
// With AT_CORNERS it is lit here, for distant.frag.
#ifdef AT_CORNERS
#define PASSED
#define CONSTANT
#else
#define PASSED out
#define CONSTANT flat out
#endif
#include <lit>
#ifdef AT_CORNERS
#include <surface>
out vec4 color;
#endif

layout(location = 0) in float corner; // its number in the meshlet
layout(location = 8) in vec2 firstAndStride;
layout(location = 9) in float firstRow;

uniform samplerBuffer vertices; // two texels each, and a third for a pattern
uniform samplerBuffer bones;    // three rows of a matrix each

vec3 unpack(float bytes) { return vec3(ivec3(bytes) >> ivec3(0, 8, 16) & 255) / 255.0; }

void main() {
    int texel = int(firstAndStride.x + firstAndStride.y * corner);
    vec4 place = texelFetch(vertices, texel);
    int row = int(firstRow + 3.0 * floor(place.w));
    mat3x4 bone = mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
    vec3 world = vec4(place.xyz, 1.0) * bone;
    gl_Position = viewProjection * vec4(world, 1.0);
#ifndef SHADOW
    vec4 look = texelFetch(vertices, texel + 1), patterned = vec4(0.0);
#ifdef PATTERNED
    patterned = texelFetch(vertices, texel + 2);
#endif
    vec3 normal = normalize(vec4(unpack(look.x) - 128.0 / 255.0, 0.0) * bone), shine = unpack(look.z);
    // Every toy has a little shine, which is on the camera's side wherever the sun is.
    lightCorner(world, normal, toFill(), max(shine.z, 0.22 - 0.08 * look.w), patterned.xy, vec4(unpack(look.y), shine.x), vec4(unpack(patterned.z), shine.y), int(patterned.w));
    // As for the dogs, the sun is looked for from well off the surface, and a lamp at the camera makes up for a dark level.
    inShadowMaps(world + 0.6 * toLight, normal, shadowPlace, aboveAndDepth.w);
    float lacking = max(1.0 - dot(skyLight + 0.6 * sunColor, vec3(0.3, 0.55, 0.15)), 0.22);
    ambientAndU.rgb += lacking * (0.25 + 0.9 * saturate(dot(normal, toFill())));
    // A creature is set off as the dogs are: by a light from behind, and by warmth in its creases and underneath.
    float fur = look.w, edge = square(1.0 - saturate(toEyeAndLift.w / length(toEyeAndLift.xyz)));
    ambientAndU.rgb *= 1.0 + fur * saturate(0.5 - fract(place.w)) * vec3(1.1, 0.1, -0.3);
    ambientAndU.rgb += fur * edge * saturate(0.45 + 0.7 * normal.y) * (1.0 - 0.9 * colorAndGlow.g) * (vec3(0.4, 0.42, 0.55) + sunColor * (0.3 + 1.6 * edge * saturate(dot(normal, toLight) + 0.3)));
    shadeCorner(fract(place.w));
#ifdef AT_CORNERS
    color = cornerColor();
#endif
#endif
}
