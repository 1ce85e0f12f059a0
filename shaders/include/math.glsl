// A gamma of 2 stands for sRGB: a square root is far cheaper than a power, and colours come back as they were given.
vec3 toLinear(vec3 shown) { return shown * shown; }

float square(float x) { return x * x; }

// wave is close to a sine, in turns.
vec2 wave(vec2 x) {
    vec2 side = fract(x) * 2.0 - 1.0;
    return 4.0 * side * (1.0 - abs(side));
}

vec3 wave(vec3 x) { return vec3(wave(x.xy), wave(x.zz).x); }

float saturate(float x) { return clamp(x, 0.0, 1.0); }

// ramp rises from 0 to 1 between two constants. A software renderer would really divide by a constant, which is slow.
float ramp(float x, float from, float to) { return saturate((x - from) * (1.0 / (to - from))); }
