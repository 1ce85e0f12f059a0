// Smooths the picture's stepped edges, lays the lens's softness over it, and grades it. With FILTERED the picture was
// multisampled, or is larger than the screen, and so needs no smoothing.
#include <quad>

uniform sampler2D picture;
uniform sampler2D softness;

#define PASSED in
#include <finish>

out vec4 fragment;

const vec3 luma = vec3(0.3, 0.55, 0.15);

vec3 seen(vec2 at) { return texelFetch(picture, ivec2(clamp(at, vec2(0.0), lastPixel)), 0).rgb; }

// smoothed blurs along an edge, and hardly across it.
vec3 smoothed(vec2 corner) {
    vec3 here = seen(pixel), outerX = seen(pixel + vec2(2.0 * corner.x, 0.0)), outerY = seen(pixel + vec2(0.0, 2.0 * corner.y));
#ifdef FINE_DERIVATIVES
    vec3 innerX = here - 2.0 * corner.x * dFdxFine(here), innerY = here - 2.0 * corner.y * dFdyFine(here);
#else
    vec3 innerX = seen(pixel - vec2(2.0 * corner.x, 0.0)), innerY = seen(pixel - vec2(0.0, 2.0 * corner.y));
#endif
    vec2 slope = abs(vec2(dot(outerX - innerX, luma), dot(outerY - innerY, luma))) + 1e-4;
    float contrast = slope.x + slope.y;
    vec2 along = (0.05 + 0.28 * slope.yx / contrast) * clamp(contrast * 25.0 - 0.5, 0.0, 1.0);
    return here + along.x * (outerX + innerX - 2.0 * here) + along.y * (outerY + innerY - 2.0 * here);
}

vec3 graded(vec3 color) {
    float outward = dot(onScreen - 0.5, onScreen - 0.5), corner = grade[2].x * outward * (1.0 + 2.0 * outward);
    float grey = dot(color, luma);
    color = mix(vec3(grey), color, grade[1].w);
    // An S-shaped curve of brightness alone, so that contrast does not also saturate. It leaves the darkest tones legible.
    color *= 1.0 + (1.0 - grey) * (grade[2].y + grade[0].w * grey * (3.0 * grey - 1.4)) - corner * (1.0 - 0.6 * grey);
    return mix(grade[0].rgb, grade[1].rgb, color);
}

void main() {
#ifdef FILTERED
    vec3 color = textureLod(picture, min(uv, lastTexel), 0.0).rgb;
    vec4 soft = textureLod(softness, onScreen, 0.0);
#else
    vec2 corner = cornerOfQuad(pixel);
    vec3 color = smoothed(corner);
    vec4 soft = enlargedByQuad(softness, onScreen, corner);
#endif
#if QUALITY > 0
    soft = soft * softnessRange - softnessBias;
    color = graded(clamp(color * soft.a + soft.rgb, 0.0, 1.0));
#endif
    fragment = vec4(color, 1.0);
}
