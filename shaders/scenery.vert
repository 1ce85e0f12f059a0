// Scenery that is lit pixel by pixel.
#define PASSED out
#define CONSTANT flat out
#include <corner>

void main() { placeCorner(); }
