// Gathers all that is soft in the picture: what is out of focus, the shade in creases, lamplight, reflections, sunlit air and bloom.
// finish.frag multiplies the sharp picture by the alpha, and adds the colour.
#include <quad>

uniform sampler2D picture;
uniform sampler2D probe;
uniform sampler2D shine;
uniform sampler2D glow;

#define PASSED in
#include <finish>

out vec4 fragment;

const vec2 ring[8] = vec2[](
    vec2(0.5, 1.5), vec2(-1.5, 0.5), vec2(-0.5, -1.5), vec2(1.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, -0.5), vec2(-1.5, 1.5), vec2(1.5, -1.5));

// outOfFocus is the picture, blurred.
vec3 outOfFocus() {
    const int taps = QUALITY == 2 ? 8 : 4;
    vec2 reach = vec2(dFdx(uv.x), dFdy(uv.y)) * (QUALITY == 2 ? 0.55 : 0.36);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < taps; i++) sum += textureLod(picture, min(uv + ring[i] * reach, lastTexel), 0.0).rgb;
    return sum / float(taps);
}

void main() {
    const float mostBlur = 0.92, clarity = 0.24; // what is in focus is sharpened: a little of its blur is taken away
    const vec4 tent = vec4(9.0, 3.0, 3.0, 1.0) / 16.0;
    vec2 corner = cornerOfQuad(onScreen * vec2(textureSize(probe, 0)));
    vec3 soft = outOfFocus();
    mat4 around = cornersOf(probe, onScreen, corner);
    vec4 probed = around * tent;
    float least = min(min(around[0].g, around[1].g), min(around[2].g, around[3].g)); // so that what is in focus keeps its outline
    float open = probed.r, blur = mix(-clarity, mostBlur, least * least);
    vec3 crease = soft * soft * vec3(0.3, 0.26, 0.34) + vec3(0.02, 0.015, 0.07); // it is richer and cooler, and never grey
    fragment = vec4(soft * blur, 1.0 - blur);
    float distant = 0.17 * probed.a; // the distance gives up some colour and contrast, so that it stands back
    fragment = fragment * (1.0 - distant) + vec4(grade[1].rgb * vec3(0.98, 1.02, 1.12) * distant, 0.0);
    vec4 image = cornersOf(shine, onScreen, corner) * tent;
    fragment = fragment * (1.0 - image.a) + vec4(image.rgb, 0.0);
    fragment = fragment * open + vec4(crease * (1.0 - open), 0.0);
    vec3 light = 1.3 * enlargedByQuad(glow, onScreen, corner).rgb + 1.5 * probed.b * grade[0].rgb;
    fragment = fragment * (1.0 - dot(light, vec3(0.3, 0.4, 0.15))) + vec4(light, 0.0);
    fragment = (fragment + softnessBias) / softnessRange;
}
