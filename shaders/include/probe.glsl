// Finds the points that the picture shows, for one view. Places are in the eye's axes, with z ahead.
#include <alpha>

uniform sampler2D picture;
uniform sampler2D depth;

in vec2 pixel;
flat in vec4 bounds; // the view's first pixel and its last
flat in vec4 optics; // as in lensView
flat in vec3 upward;
flat in vec4 sun;

vec2 middle() { return 0.5 * (bounds.xy + bounds.zw); }

ivec2 within(vec2 at) { return ivec2(clamp(at, bounds.xy, bounds.zw)); }

vec3 seenAt(vec2 at) {
    ivec2 texel = within(at);
    return vec3((vec2(texel) - middle()) * optics.x, 1.0) * (1.0 / ((1.0 - texelFetch(depth, texel, 0).r) * (1.0 / NEAR_PLANE) + 1.0 / FAR_PLANE));
}

// Each texel in a square of four has its own number, from 0 to 3, and so takes other samples. lens.frag takes their mean.
float turnInSquare() { return dot(floor(mod(gl_FragCoord.xy, 2.0)), vec2(1.0, 2.0)); }
