// Skins a figure. With COARSE, for those that are small on the screen, it is lit here and not for every pixel.
#include <light>

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in float restMark;
layout(location = 3) in vec4 paint;   // and gloss
layout(location = 4) in vec4 marking; // and glow
layout(location = 5) in vec4 binding; // two bones, the second's weight, and how much tint it takes
layout(location = 8) in float firstRow;
layout(location = 9) in vec4 tint; // and more glow

uniform samplerBuffer bones; // three rows of a matrix each

#ifndef SHADOW
out vec4 color;  // and gloss
out vec4 accent; // and glow
out float mark;
#ifndef COARSE
out vec3 world;
out vec3 normal;
#endif
#endif

#include <figure>

mat3x4 bone(float number) {
    int row = int(firstRow + number * (255.0 * 3.0) + 0.5);
    return mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
}

void main() {
#ifdef COARSE
    mat3x4 skin = bone(binding.z < 0.5 ? binding.x : binding.y);
#else
    mat3x4 skin = bone(binding.x) * (1.0 - binding.z) + bone(binding.y) * binding.z;
#endif
    vec3 at = vec4(position, 1.0) * skin;
    gl_Position = viewProjection * vec4(at, 1.0);
#ifndef SHADOW
    vec3 facing = normalize(vec4(restNormal, 0.0) * skin);
    color = vec4(toLinear(mix(paint.rgb, tint.rgb, binding.w)), paint.a);
    accent = vec4(toLinear(marking.rgb), min(marking.a + tint.a, 1.0));
    mark = restMark;
#ifdef COARSE
    float range = distance(eye, at), lost = fog(range);
    vec3 toEye = (eye - at) / range;
    color.rgb = mix(shown(lightFigure(color.rgb, facing, toEye, 1.0, accent.a)), horizonColor, lost);
    accent.rgb = mix(shown(lightFigure(accent.rgb, facing, toEye, 1.0, accent.a)), horizonColor, lost);
    accent.a = bloomOf(accent.a) * (1.0 - lost);
#else
    world = at;
    normal = facing;
#endif
#endif
}
