// A toy that has been won already: pale, and seen through wherever it faces the eye.
#define PASSED in
#define CONSTANT flat in
#include <view>
#include <scenery>

out vec4 fragment;

void main() {
    float edge = 1.0 - saturate(toEyeAndLift.w / max(length(toEyeAndLift.xyz), 1e-9));
    vec3 pale = mix(sqrt(colorAndGlow.rgb), vec3(0.86, 0.94, 1.0), 0.6 + 0.4 * edge);
    fragment = vec4(pale, 1.0) * (0.22 + 0.6 * edge * edge);
}
