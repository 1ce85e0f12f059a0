// Props and walls. One that may hide the dog is drawn twice: with CUT, all but what fades; with GHOST, only that.
#include <room>

in vec4 worldAndU;
in vec4 normalAndV;
flat in vec4 color;
flat in vec4 accent;
flat in vec2 kindAndGloss;

out vec4 fragment;

// faded is how much of a point is seen through, from 0 to 1.
float faded(vec3 world) {
    const float ghostly = 0.84;
    vec3 toPoint = world - eye, toFeet = focus.xyz - eye;
    float depth = max(dot(toPoint, viewForward), 0.01), feetDepth = dot(toFeet, viewForward);
    // Where the point appears beside the dog, in radii of the window.
    vec3 beside = (toPoint * (feetDepth / depth) - toFeet) / focus.w;
    vec2 at = vec2(dot(beside, viewRight), dot(beside, viewUp));
    float window = smoothstep(1.15, 0.7, length(at - vec2(0.0, 0.4))) * smoothstep(-0.55, -0.2, at.y);
    float before = saturate(dot(focus.xz - world.xz, normalize(toFeet.xz + 1e-4)) - 0.8);
    float atEye = smoothstep(5.0, 2.0, length(toPoint));
    return saturate(2.0 * (world.y - focus.y) - 0.6) * max(ghostly * window * before, atEye);
}

void main() {
    fragment = paint(color, accent, int(kindAndGloss.x), vec2(worldAndU.w, normalAndV.w), kindAndGloss.y,
                     normalize(normalAndV.xyz), worldAndU.xyz);
#if defined(CUT)
    if (faded(worldAndU.xyz) > 0.0) discard;
#elif defined(GHOST)
    float through = faded(worldAndU.xyz);
    if (through <= 0.0) discard;
    fragment = vec4(fragment.rgb, 1.0) * (1.0 - through);
#endif
}
