// Swells a dog or, with MESHLET, one of a level's models, by the same width on the screen at any distance.
// With SILHOUETTE it brings a dog toward the eye instead, until his own body cannot hide him.
#include <view>

uniform vec4 pen; // a colour, and the width as a share of the view's height
uniform samplerBuffer bones; // three rows of a matrix each

mat3x4 boneAt(float first) {
    int row = int(first + 0.5);
    return mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
}

#ifdef MESHLET
layout(location = 0) in float corner;
layout(location = 8) in vec2 firstAndStride;
layout(location = 9) in float firstRow;
uniform samplerBuffer vertices;
#else
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 restNormal;
layout(location = 5) in vec4 binding;
layout(location = 8) in float firstRow;
#endif

out vec3 ink;

void main() {
#ifdef MESHLET
    int texel = int(firstAndStride.x + firstAndStride.y * corner);
    vec4 place = texelFetch(vertices, texel);
    vec3 position = place.xyz;
    vec3 restNormal = vec3(ivec3(texelFetch(vertices, texel + 1).x) >> ivec3(0, 8, 16) & 255) - 128.0;
    mat3x4 skin = boneAt(firstRow + 3.0 * place.w);
#else
    mat3x4 skin = boneAt(firstRow + 765.0 * binding.x) * (1.0 - binding.z) + boneAt(firstRow + 765.0 * binding.y) * binding.z;
#endif
    vec3 at = vec4(position, 1.0) * skin;
#ifdef SILHOUETTE
    const float clearOfHimself = 2.8;
    vec3 toEye = normalize(eye - at);
    gl_Position = viewProjection * vec4(at + clearOfHimself * toEye, 1.0);
    ink = vec3(0.86, 0.92, 1.0);
#else
    float width = pen.a * 2.0 * halfHeight * distance(eye, at);
    at += width * normalize(vec4(restNormal, 0.0) * skin);
    // Moving it away from the eye keeps lines from showing between the model's own parts.
    gl_Position = viewProjection * vec4(at + 2.0 * width * normalize(at - eye), 1.0);
    ink = pen.rgb;
#endif
}
