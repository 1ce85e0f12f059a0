// Plain scenery that is small on the screen is lit at its corners, as it has hardly more pixels than those.
#define PASSED
#define CONSTANT
#include <corner>
#include <surface>

out vec4 color;

void main() {
    placeCorner();
    float sun = sunlightBeside(chooseMap(shadowPlace, nearShare, 0.0), aboveAndDepth.w, vec2(0.0));
    color = lightSurface(colorAndGlow, colorAndGlow.rgb * colorAndGlow.a, sun, 0.5);
}
