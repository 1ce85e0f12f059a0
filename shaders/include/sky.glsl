// What sky.vert hands to sky.frag. Colours are as shown.
PASSED vec2 inPanorama;
PASSED vec3 fromSun;
PASSED vec4 horizonAndSlope; // how quickly it gives way to the zenith's colour
PASSED vec4 zenithAndSun;
flat PASSED vec4 cloudAndTwinkle;
