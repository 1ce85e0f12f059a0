// What every program knows of the view being drawn. It mirrors viewBlock in internal/render.
layout(std140) uniform View {
    mat4 viewProjection; // the sun's, in a shadow map
    vec3 eye;
    float time; // seconds, for what moves by itself
    vec3 viewRight;
    float halfWidth; // of the view, one unit in front of the eye
    vec3 viewUp;
    float halfHeight;
    vec3 viewForward;
    float pixelSize; // one unit in front of the eye
    vec3 toLight;
    float fogDensity; // 1, or less in clear air
    vec3 horizonColor; // as shown
    float roomScale;   // turns x and z into a place across the room, from -0.5 to 0.5
    vec3 zenithColor;  // as shown
    float nearShare;   // of the near shadow map's side that is in use
    vec3 lightRight;
    vec3 lightUp;
    vec4 nearShadow; // the near map's shift and scale, and the far map's scale
    vec4 gloom;      // the meteor's shadow: 1 / radius² across the room, and depth
    vec4 focus; // the dog's feet, and the radius about him in which props fade
    vec4 air;   // how thick the mist is, how deep the clouds' shadows, and how fast those drift
};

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
