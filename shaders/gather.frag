// Shrinks the picture, keeping only what glows.
#include <alpha>

uniform sampler2D picture;
uniform vec4 texel; // of the small target; and the share of the picture that is in use

in vec2 uv;

out vec4 fragment;

vec3 glowAt(vec2 offset) {
    vec4 seen = textureLod(picture, (uv + offset * texel.xy) * texel.zw, 0.0);
    return seen.rgb * glowIn(seen.a);
}

void main() {
    vec3 sum = vec3(0.0);
    for (int x = -1; x <= 1; x++)
        for (int y = -1; y <= 1; y++) sum += glowAt(vec2(x, y) / 3.0);
    fragment = vec4(sum / 9.0, 0.0);
}
