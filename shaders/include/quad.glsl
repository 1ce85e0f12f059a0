// Pixels are shaded in 2×2 quads, and fine derivatives let each see what the other three found. So four texture samples
// can be shared out, one to a pixel. This must come first in a fragment shader.
//
// Plain dFdx and dFdy may be coarse, with one value for the whole quad, and then the sharing speckles. So where
// FINE_DERIVATIVES is not defined, as on macOS, each pixel must take all of its own samples.
#ifdef GL_ARB_derivative_control
#extension GL_ARB_derivative_control : enable
#define FINE_DERIVATIVES
#endif

// cornerOfQuad is where this pixel lies in its quad: ±½ along each axis.
vec2 cornerOfQuad() {
    vec2 side = fract(gl_FragCoord.xy * 0.5) * 2.0 - 1.0;
    return side * vec2(dFdx(side.x), dFdy(side.y)); // a flipped window of odd height pairs the rows the other way
}

#ifdef FINE_DERIVATIVES
float meanOfQuad(float value, vec2 corner) {
    value -= corner.x * dFdxFine(value);
    return value - corner.y * dFdyFine(value);
}
#endif
