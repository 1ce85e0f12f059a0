// Enlarges a picture with a Catmull-Rom filter, which keeps it crisp. Blending does most of the sum, and the four
// corners weigh too little to be read, so that five samples stand for sixteen texels.
uniform sampler2D picture;

#define PASSED in
#include <finish>

out vec4 fragment;

vec4 weighed(float x, float y, float weight) { return vec4(textureLod(picture, vec2(x, y), 0.0).rgb, 1.0) * weight; }

void main() {
    vec2 size = vec2(textureSize(picture, 0)), texel = floor(uv * size - 0.5) + 0.5, f = uv * size - texel;
    vec2 before = -0.5 * f * (1.0 - f) * (1.0 - f), after = -0.5 * f * f * (1.0 - f), between = 1.0 - before - after;
    vec2 first = (texel - 1.0) / size, last = (texel + 2.0) / size;
    vec2 middle = (texel + f * (0.5 + f * (2.0 - 1.5 * f)) / between) / size;
    vec4 sum = weighed(middle.x, middle.y, between.x * between.y) +
        weighed(first.x, middle.y, before.x * between.y) + weighed(last.x, middle.y, after.x * between.y) +
        weighed(middle.x, first.y, between.x * before.y) + weighed(middle.x, last.y, between.x * after.y);
    fragment = vec4(sum.rgb / sum.a, 1.0);
}
