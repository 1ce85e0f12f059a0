// Skins a figure. With COARSE, for those that are small on the screen, it has one bone to a corner and no shadow on it.
#define PASSED out
#include <figure>
#include <shadow>
#include <lampmap>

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

const int TINT = 1, BODY = 2, HEAD = 3, MARKS = 4;

mat3x4 bone(float number) {
    int row = int(firstRow + number * (255.0 * 3.0) + 0.5);
    return mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
}

#ifndef SHADOW
// lightFigure sets color and accent or, with FINE, what the pixels need for that.
void lightFigure(vec3 at, vec3 facing) {
    float range = distance(eye, at), lost = fog(range);
    vec3 toEye = (eye - at) / range, lamps = vec3(0.0);
    float sun = 1.0, frontal = saturate(dot(facing, toEye));
#ifndef COARSE
    sun = sunlight(at + toLight * 0.9, facing); // from well off the surface, or small round things would shade themselves
#endif
#ifdef FINE
    lamps = lamplight((at.xz + 1.5 * facing.xz) * roomScale, at.y); // from the side that this corner faces
    lamps /= 1.0 + 2.0 * dot(lamps, grey);                          // or they would bleach him
#endif
    float lacking = max(1.3 - dot(skyLight + 0.6 * sunColor, grey), 0.48) / (1.0 + 1.5 * dot(lamps, grey));
    vec3 key = 0.9 * lightOn(facing, sun);
    key = mix(key, vec3(dot(key, grey)), 0.15) + 0.9 * lamps;
    key += lacking * (vec3(0.2, 0.2, 0.27) + 0.16 * frontal + vec3(1.2, 1.08, 0.9) * smoothstep(0.05, 0.95, dot(facing, toFill())));
    key *= mix(vec3(0.7, 0.58, 0.58), vec3(1.0), saturate(0.7 + facing.y));
    vec3 back = vec3(0.26, 0.3, 0.44) + 0.34 * sunColor * saturate(dot(facing, toLight) + 0.3) + lacking * vec3(0.1, 0.13, 0.25) + lamps;
    back *= 0.6 + 0.42 * facing.y;
    float sunward = saturate(0.1 + 1.2 * dot(facing, normalize(toLight + vec3(0.0, 0.4, 0.0))));
#ifdef FINE
    normal = facing;
    keyAndSunward = vec4(key, sunward);
    backAndSun = vec4(back, sun * dot(sunColor, grey));
    toEyeAndLocks = vec4(toEye, saturate(1.0 - 4.0 * color.a) * saturate(1.5 - 28.0 * pixelSize * range)); // they fade before they could shimmer
    toGlint = normalize(toEye + toLight);
    horizonAndFog = vec4(horizonColor, lost);
#else
    color.rgb = fragmentOf(paintFigure(color.rgb, accent.a, frontal, key, back, sunward), accent.a, horizonColor, lost).rgb;
    accent = fragmentOf(paintFigure(accent.rgb, accent.a, frontal, key, back, sunward), accent.a, horizonColor, lost);
#endif
}
#endif

void main() {
#ifdef COARSE
    mat3x4 skin = bone(binding.z < 0.5 ? binding.x : binding.y);
#else
    mat3x4 skin = bone(binding.x) * (1.0 - binding.z) + bone(binding.y) * binding.z;
#endif
    vec3 at = vec4(position, 1.0) * skin;
    gl_Position = viewProjection * vec4(at, 1.0);
#ifndef SHADOW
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
    lightFigure(at, normalize(vec4(restNormal, 0.0) * skin));
#endif
}
