// Skins a figure. With COARSE, for those that are small on the screen, it has one bone to a corner and no shadow on it.
#include <figure>

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in float restMark;
layout(location = 3) in vec4 paint;   // and gloss
layout(location = 4) in vec4 marking; // and glow
layout(location = 5) in vec4 binding; // two bones, the second's weight, and the dye
layout(location = 6) in float shade;
layout(location = 8) in float firstRow;
layout(location = 9) in vec4 tint; // and more glow
layout(location = 10) in vec4 furBody;  // and the pattern, which is 0 for a dog's own fur
layout(location = 11) in vec4 furMarks; // and gloss
layout(location = 12) in vec4 furHead;

uniform samplerBuffer bones; // three rows of a matrix each

#ifndef SHADOW
out vec4 color;  // and gloss
out vec4 accent; // and glow
out float mark;
out vec3 rest;
flat out int pattern;
#ifdef LIT_BY_PIXEL
out vec3 world;
out vec3 normal;
out vec3 lamps;
#endif
#endif

#include <lampmap>

const int TINT = 1, BODY = 2, HEAD = 3, MARKS = 4;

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
    int dye = int(binding.w * 255.0 + 0.5);
    bool furred = furBody.a > 0.0 && dye > TINT;
    color = dye == TINT ? vec4(tint.rgb, paint.a) : paint;
    color = furred ? vec4(dye == BODY ? furBody.rgb : dye == HEAD ? furHead.rgb : furMarks.rgb, furMarks.a) : color;
    color.rgb = toLinear(color.rgb);
    pattern = furred && dye == BODY ? int(furBody.a * 255.0 + 0.5) : 0;
    accent = vec4(toLinear(pattern > 0 ? furMarks.rgb : marking.rgb), min(marking.a + tint.a, 1.0));
    vec3 open = mix(vec3(1.0), vec3(0.72, 0.56, 0.48), shade); // light that gets into a crease has been through fur
    color.rgb *= open;
    accent.rgb *= open;
    rest = position;
    mark = restMark;
#if QUALITY == 0 || defined(COARSE)
    const vec3 spilt = vec3(0.0);
#else
    vec3 spilt = lamplight((at.xz + 1.5 * facing.xz) * roomScale, at.y); // from the side that this corner faces
#endif
#ifdef LIT_BY_PIXEL
    world = at;
    normal = facing;
    lamps = spilt;
#else
    float range = distance(eye, at), lost = fog(range);
    vec3 toEye = (eye - at) / range;
#ifdef COARSE
    const float sun = 1.0;
    const vec3 shine = vec3(0.0);
#else
    float sun = sunOnFigure(at, facing);
    vec3 shine = sheen(facing, toEye, color.a, 0.3 * sun) * color.a; // a full glint would smear over an eye
#endif
    color.rgb = mix(shown(lightFigure(color.rgb, facing, toEye, sun, spilt, accent.a) + shine), horizonColor, lost);
    accent.rgb = mix(shown(lightFigure(accent.rgb, facing, toEye, sun, spilt, accent.a) + shine), horizonColor, lost);
    accent.a = alphaOfGlow(bloomOf(accent.a) * (1.0 - lost));
#endif
#endif
}
