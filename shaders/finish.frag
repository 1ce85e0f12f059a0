// Smooths the picture's stepped edges, if EDGES is 1, and adds its glow.
uniform sampler2D picture;
uniform sampler2D glow;
uniform vec4 texel; // of the picture

in vec2 uv;

out vec4 fragment;

vec3 seen(vec2 offset) { return textureLod(picture, uv + offset * texel.xy, 0.0).rgb; }

float brightness(vec3 color) { return dot(color, vec3(0.3, 0.55, 0.15)); }

// smoothed blurs along an edge, and never across it.
vec3 smoothed(vec3 middle) {
    float a = brightness(seen(vec2(-0.5, -0.5))), d = brightness(seen(vec2(0.5, 0.5))), here = brightness(middle);
    if (abs(a - here) + abs(d - here) < 0.022) return middle;
    float b = brightness(seen(vec2(0.5, -0.5))), c = brightness(seen(vec2(-0.5, 0.5)));
    vec2 along = vec2(c + d - a - b, a + c - b - d) + 1e-5;
    vec2 size = abs(along);
    // The flatter an edge lies, the longer its steps are.
    along *= min(0.45 / min(size.x, size.y), 1.4 / max(size.x, size.y));
    vec3 blurred = 0.5 * (seen(along) + seen(-along));
    float now = brightness(blurred);
    bool strayed = now < min(min(min(a, b), min(c, d)), here) - 0.02 || now > max(max(max(a, b), max(c, d)), here) + 0.02;
    return mix(middle, blurred, strayed ? 0.25 : 0.7);
}

void main() {
    vec3 color = seen(vec2(0.0));
#if EDGES == 1
    color = smoothed(color);
#endif
    fragment = vec4(color + (1.0 - color) * textureLod(glow, uv, 0.0).rgb * 0.85, 1.0);
}
