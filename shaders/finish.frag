// Smooths the picture's stepped edges, unless it was multisampled, lays the lens's softness over it, and grades it.
// With FILTERED its texels need not be the screen's pixels, which costs a software renderer four times the reads.
#include <quad>

uniform sampler2D picture;
uniform sampler2D softness;

#define PASSED in
#include <finish>

out vec4 fragment;

const vec3 luma = vec3(0.3, 0.55, 0.15);

#ifdef FILTERED
#undef FINE_DERIVATIVES
vec3 seen(vec2 at) { return textureLod(picture, min(at, lastPixel) / vec2(textureSize(picture, 0)), 0.0).rgb; }
#else
vec3 seen(vec2 at) { return texelFetch(picture, ivec2(clamp(at, vec2(0.0), lastPixel)), 0).rgb; }
#endif

// smoothed blurs along an edge, and hardly across it. The flatter an edge lies, the longer its steps are.
vec3 smoothed(vec2 corner) {
    vec2 x = vec2(2.0 * corner.x, 0.0), y = vec2(0.0, 2.0 * corner.y); // out of the quad
    vec3 here = seen(pixel), outerX = seen(pixel + x), outerY = seen(pixel + y);
#ifdef FINE_DERIVATIVES
    vec3 innerX = here - x.x * dFdxFine(here), innerY = here - y.y * dFdyFine(here);
    vec3 beyondX = outerX - x.x * dFdxFine(outerX), beyondY = outerY - y.y * dFdyFine(outerY);
#else
    vec3 innerX = seen(pixel - x), innerY = seen(pixel - y), beyondX = seen(pixel - 2.0 * x), beyondY = seen(pixel - 2.0 * y);
#endif
    vec2 slope = abs(vec2(dot(outerX - innerX, luma), dot(outerY - innerY, luma))) + 1e-4;
    bool level = slope.y > slope.x;
    vec3 distant = seen(pixel + 2.0 * (level ? x : y)) + (level ? beyondX : beyondY);
    float contrast = slope.x + slope.y, strength = clamp(contrast * 25.0 - 0.5, 0.0, 1.0), flatness = abs(slope.x - slope.y) / contrast;
    vec2 along = 0.185 + (level ? vec2(0.015, -0.15) : vec2(-0.15, 0.015)) * flatness;
    vec3 further = clamp(distant - 2.0 * here, -1.5 * contrast, 1.5 * contrast); // or a strong edge nearby would leave dots on a faint one
    vec3 change = along.x * (outerX + innerX - 2.0 * here) + along.y * (outerY + innerY - 2.0 * here) + 0.2 * flatness * flatness * further;
    return here + strength * change;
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
    vec3 color = QUALITY == 2 ? seen(pixel) : smoothed(vec2(0.5));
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
