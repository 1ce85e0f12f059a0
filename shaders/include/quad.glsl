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
vec2 cornerOfQuad(vec2 pixel) {
    vec2 side = step(0.5, fract(pixel * 0.5)) - 0.5;
    return side * vec2(dFdx(side.x), dFdy(side.y)); // a flipped window of odd height pairs the rows the other way
}

#ifdef FINE_DERIVATIVES
// texelOfQuad deals out the four texels round a quad's place, one to a pixel, and gives the way from that one to the place.
vec2 texelOfQuad(vec2 place, vec2 corner, out vec2 way) {
    vec2 middle = place - corner.x * dFdxFine(place);
    vec2 between = floor(middle - corner.y * dFdyFine(middle) + 0.5);
    way = clamp(place - between, -0.5, 0.5) - corner;
    return between + corner;
}

// blendedByQuad turns what each pixel has read there into a bilinear sample.
vec4 blendedByQuad(vec4 value, vec2 way) {
    value += way.x * dFdxFine(value);
    return value + way.y * dFdyFine(value);
}
#endif

// enlargedByQuad is a bilinear sample of a picture whose texels are wider than a quad, for a quarter of the reads.
vec4 enlargedByQuad(sampler2D small, vec2 at, vec2 corner) {
#ifdef FINE_DERIVATIVES
    vec2 size = vec2(textureSize(small, 0)), way, texel = texelOfQuad(at * size, corner, way);
    return blendedByQuad(texelFetch(small, ivec2(clamp(texel, vec2(0.0), size - 0.5)), 0), way);
#else
    return textureLod(small, at, 0.0);
#endif
}

// cornersOf returns what a picture holds at the four corners of this pixel's quad, from the nearest to the farthest.
// A texel of it must be as large as a pixel.
mat4 cornersOf(sampler2D small, vec2 at, vec2 corner) {
    vec2 across = 4.0 * corner * vec2(dFdx(at.x), dFdy(at.y)), nearest = at + 0.25 * across;
    vec4 own = textureLod(small, nearest, 0.0);
#ifdef FINE_DERIVATIVES
    vec4 beside = own - 2.0 * corner.x * dFdxFine(own);
    return mat4(own, beside, own - 2.0 * corner.y * dFdyFine(own), beside - 2.0 * corner.y * dFdyFine(beside));
#else
    return mat4(own, textureLod(small, nearest - vec2(across.x, 0.0), 0.0), textureLod(small, nearest - vec2(0.0, across.y), 0.0), textureLod(small, nearest - across, 0.0));
#endif
}

#ifdef FINE_DERIVATIVES
float meanOfQuad(float value, vec2 corner) {
    value -= corner.x * dFdxFine(value);
    return value - corner.y * dFdyFine(value);
}
#endif
