// Scenery that is small on the screen is lit at its corners, as it has hardly more pixels than those.
#define DISTANT
#define PASSED
#define CONSTANT
#include <corner>
#include <surface>

out vec4 color;

void main() {
    placeCorner();
    color = cornerColor();
}
