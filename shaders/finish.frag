// Smooths the picture's stepped edges, unless it was multisampled, lays the lens's softness over it, and grades it.
#include <quad>

uniform sampler2D picture;
uniform sampler2D softness;

#define PASSED in
#include <finish>

out vec4 fragment;

vec3 seen(vec2 at) { return textureLod(picture, min(at, lastTexel), 0.0).rgb; }

float brightness(vec2 at) { return dot(seen(at), vec3(0.35, 0.45, 0.2)); }

// smoothed blurs along an edge, and never across it. Each pixel of a quad looks at its own outer corner, and the
// differences between the four give the edge's direction.
vec3 smoothed() {
    vec2 pixel = vec2(dFdx(uv.x), dFdy(uv.y)), outward = cornerOfQuad();
    vec2 at = uv + outward * pixel;
    float corner = brightness(at);
#ifdef FINE_DERIVATIVES
    vec2 slope = vec2(dFdxFine(corner), dFdyFine(corner));
#else
    vec2 across = 4.0 * outward * pixel; // from the neighbours' corners to this one
    vec2 slope = 2.0 * outward * (corner - vec2(brightness(at - vec2(across.x, 0.0)), brightness(at - vec2(0.0, across.y))));
#endif
    vec2 along = vec2(slope.y, -slope.x), size = abs(along) + 1e-4;
    float contrast = max(size.x, size.y);
    // The flatter an edge lies, the longer its steps are.
    along *= min(0.45 / min(size.x, size.y), 1.3 / contrast) * clamp(contrast * 25.0 - 0.5, 0.0, 1.0);
    return 0.5 * (seen(uv + along * pixel) + seen(uv - along * pixel));
}

vec3 graded(vec3 color) {
    float outward = dot(onScreen - 0.5, onScreen - 0.5), corner = grade[2].x * outward * (1.0 + 2.0 * outward);
    float grey = dot(color, vec3(0.3, 0.55, 0.15));
    color = mix(vec3(grey), color, grade[1].w);
    // An S-shaped curve of brightness alone, so that contrast does not also saturate. It leaves the darkest tones legible.
    color *= 1.0 + (1.0 - grey) * (grade[2].y + grade[0].w * grey * (3.0 * grey - 1.4)) - corner * (1.0 - 0.6 * grey);
    return mix(grade[0].rgb, grade[1].rgb, color);
}

void main() {
#if QUALITY < 2
    vec3 color = smoothed();
#else
    vec3 color = seen(uv);
#endif
#if QUALITY > 0
    vec4 soft = textureLod(softness, onScreen, 0.0) * softnessRange - softnessBias;
    color = graded(clamp(color * soft.a + soft.rgb, 0.0, 1.0));
#endif
    fragment = vec4(color, 1.0);
}
