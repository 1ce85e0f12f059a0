// What scenery.vert hands to scenery.frag. All that changes evenly across a triangle is worked out for its corners,
// and even constants come this way: a software renderer reads a uniform for a pixel far more slowly.
#if defined(RULED) || defined(CELLED) || defined(GRAINED) || defined(LIQUID)
#define PATTERNED
#endif

PASSED vec4 ambientAndU;
PASSED vec4 sunAndV;
PASSED vec4 shadowPlace;
PASSED vec4 aboveAndDepth; // the place across the room, the height, and the depth in the shadow maps
PASSED vec4 toEyeAndLift;  // shortened where the air is clear; and its length along the normal
#if QUALITY > 0
PASSED vec2 glintAndBlaze; // toEye's length along the way that sunlight bounces; how brightly a glow shows from here
#endif
CONSTANT vec2 finishes; // the view's nearShare; how well it mirrors
CONSTANT vec4 colorAndGlow; // linear
CONSTANT vec4 horizonAndGloss;
CONSTANT vec3 mistAndGloom; // from the view's air and its gloom
#if defined(CUT) || defined(GHOST)
PASSED vec4 inView;   // across and up, in radii of the dog's window; the depth, as a share of his; how far before him
CONSTANT vec4 window; // where he stands across and up the view; the height below which nothing fades; how far it is open
#endif
#ifdef PATTERNED
CONSTANT vec4 accentAndGlow;
CONSTANT vec4 design[2];
#endif
