// Lights a corner for scenery.frag, whether it belongs to the scenery or to a model.
#include <light>
#include <shadow>

#ifndef SHADOW
#include <scenery>

uniform vec4 designs[3 * 21]; // for each pattern: how it drifts and its share of accent, then its two rows of numbers

// fillOn adds light that has come off the same colour before, which keeps a warm colour in cool shade from turning grey.
vec3 fillOn(vec3 normal, vec3 color) {
    vec3 hue = (color + 0.1) / (max(color.r, max(color.g, color.b)) + 0.1);
    hue *= hue;
    vec3 fill = ambientOn(normal) * (0.76 + 0.42 * hue) + sunColor * hue * (0.2 * min(2.0 * (1.0 - hue.b), 1.0));
    return fill * (0.86 + 0.32 * dot(normal, toFill()));
}

// lightCorner sets all that <scenery> lists. The fourth number of each colour is its glow.
void lightCorner(vec3 world, vec3 normal, vec3 toGlint, float gloss, vec2 repeats, vec4 paint, vec4 accent, int pattern) {
    vec2 uv = vec2(0.0);
#ifdef PATTERNED
    uv = repeats + time * designs[3 * pattern].xy;
    design[0] = designs[3 * pattern + 1];
    design[1] = designs[3 * pattern + 2];
#if defined(GRAINED) || defined(LIQUID)
    design[0].w *= time;
#endif
    accentAndGlow = vec4(toLinear(accent.rgb), accent.a);
#endif
    ambientAndU = vec4(fillOn(normal, paint.rgb), uv.x);
    sunAndV = vec4(sunOn(normal), uv.y);
    aboveAndDepth.xyz = vec3(world.xz * roomScale, world.y);
    inShadowMaps(world, normal, shadowPlace, aboveAndDepth.w);
    vec3 toEye = (eye - world) * fogDensity;
    toEyeAndLift = vec4(toEye, dot(toEye, normal));
#if QUALITY > 0
    float edgeOn = 1.0 - saturate(toEyeAndLift.w / length(toEye)), upright = 1.0 - normal.y * normal.y; // a lamp is dimmer at its rim
    ambientAndU.rgb += sunColor * (1.5 * min(4.0 * gloss, 1.0) * upright * edgeOn * edgeOn * edgeOn * saturate(dot(normal, toLight) + 0.35)); // a rim on the sun's side
    glintAndBlaze = vec2(dot(reflect(-toGlint, normal), toEye), 1.15 + upright * (0.2 * dot(normal, toLight) + 0.1 - 0.75 * edgeOn));
#endif
#if defined(CUT) || defined(GHOST)
    mat3 axes = mat3(viewRight, viewUp, viewForward);
    vec3 toFeet = focus.xyz - eye, feet = toFeet * axes, point = (world - eye) * axes;
    inView = vec4(point / vec3(focus.ww, max(feet.z, 0.01)), dot(focus.xz - world.xz, normalize(toFeet.xz + 1e-4)) - 1.2);
    window = vec4(feet.xy / focus.w, min(focus.y, eye.y - 2.0), 0.85 * air.y); // what he stands on stays, unless it is seen from beneath
#endif
    finishes = vec2(nearShare, smoothstep(0.25, 0.8, gloss) * step(0.98, normal.y));
#ifdef LIQUID
    finishes.y = 0.8 * step(0.98, normal.y);
#endif
    colorAndGlow = vec4(toLinear(paint.rgb), paint.a);
    horizonAndGloss = vec4(horizonColor, gloss);
    mistAndGloom = vec3(air.x, 2.2 * gloom.x, gloom.y);
}

// fluffCorner lets sunlight through a cloud or a tree, by a share from 0 to 1, and lightens its outline.
void fluffCorner(vec3 normal, float fluff) {
    float edge = square(1.0 - saturate(toEyeAndLift.w / length(toEyeAndLift.xyz)));
    ambientAndU.rgb += fluff * (sunColor * (0.12 + 0.14 * dot(normal, toLight)) + skyLight * 0.4 * edge);
    ambientAndU.rgb += saturate(2.0 * fluff - 1.0) * (0.05 + 0.5 * edge * saturate(0.7 + normal.y)) * (0.5 * sunColor + 0.5 * skyLight); // a cloud's silver lining
    sunAndV.rgb *= 1.0 - 0.5 * fluff;
}

// shadeCorner darkens a lit corner, below a half, or lightens it. Its colour grows richer as it darkens.
void shadeCorner(float shade) {
    vec3 weak = 1.0 - colorAndGlow.rgb / (max(colorAndGlow.r, max(colorAndGlow.g, colorAndGlow.b)) + 1e-3);
    vec3 share = 1.0 + (shade - 0.5) * (1.0 + 0.5 * weak);
    ambientAndU.rgb *= share * share;
    sunAndV.rgb *= share * share;
}
#endif
