// What finish.vert hands on. Constants come this way too: a software renderer reads a uniform for a pixel far more slowly.
PASSED vec2 uv;
PASSED vec2 onScreen;
PASSED vec2 pixel; // uv, in texels
flat PASSED vec2 lastTexel; // the middle of the last one that is in use
flat PASSED vec2 lastPixel; // the same, in texels
flat PASSED vec4 grade[3];  // black and the contrast; white and the saturation; the vignette and the exposure

// The lens's result is stored smaller than it is, as its colour may be below 0 and its alpha above 1.
const vec4 softnessBias = vec4(0.25, 0.25, 0.25, 0.0);
const float softnessRange = 1.25;
