// Pixels are shaded in squares of four, and derivatives let each see what the others found. So four looks at a
// texture can be shared out, one to a pixel. This must come first in a fragment shader.
#ifdef GL_ARB_derivative_control
#extension GL_ARB_derivative_control : enable
#define toRight dFdxFine
#define toTop dFdyFine
#else
#define toRight dFdx
#define toTop dFdy
#endif

// cornerOfQuad is where this pixel lies in its square: ±½ along each axis.
vec2 cornerOfQuad() {
    vec2 side = fract(gl_FragCoord.xy * 0.5) * 2.0 - 1.0;
    return side * vec2(dFdx(side.x), dFdy(side.y)); // a flipped window of odd height pairs the rows the other way
}

float meanOfQuad(float value, vec2 corner) {
    value -= corner.x * toRight(value);
    return value - corner.y * toTop(value);
}
