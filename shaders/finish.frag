// Smooths the picture's stepped edges, if EDGES is 1, and adds its glow, with BLOOM.
#include <quad>

uniform sampler2D picture;
uniform sampler2D glow;

in vec2 uv;

out vec4 fragment;

vec3 seen(vec2 at) { return textureLod(picture, at, 0.0).rgb; }

// smoothed blurs along an edge, and never across it. Each pixel of a square looks at its own outer corner, and the
// differences between the four give the edge's direction.
vec3 smoothed() {
    vec2 pixel = vec2(dFdx(uv.x), dFdy(uv.y)), outward = cornerOfQuad();
    float corner = dot(seen(uv + outward * pixel), vec3(0.35, 0.45, 0.2));
    vec2 along = vec2(toTop(corner), -toRight(corner)), size = abs(along) + 1e-4;
    float contrast = max(size.x, size.y);
    // The flatter an edge lies, the longer its steps are.
    along *= min(0.45 / min(size.x, size.y), 1.3 / contrast) * clamp(contrast * 25.0 - 0.5, 0.0, 1.0);
    return 0.5 * (seen(uv + along * pixel) + seen(uv - along * pixel));
}

void main() {
#if EDGES == 1
    vec3 color = smoothed();
#else
    vec3 color = seen(uv);
#endif
#ifdef BLOOM
    color += (1.0 - color) * textureLod(glow, uv, 0.0).rgb;
#endif
    fragment = vec4(color, 1.0);
}
