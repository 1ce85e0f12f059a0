#ifndef VIEW
#define VIEW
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
    float fogDensity; // 1, or 0 for clear air
    vec3 horizonColor; // as shown
    float roomScale;   // turns x and z into a place on the ground map
    vec3 zenithColor;  // as shown
    float nearTexel;   // of the near shadow map, in world units
    vec3 lightRight;
    float farTexel;
    vec3 lightUp;
    float shadowSide; // of the near shadow map, in texels
    vec4 nearShadow;  // added to a point in the light's axes, then multiplied by w, to find it in the map
    vec4 farShadow;
    vec4 gloom; // the meteor's shadow: x, z, 1 / radius², depth
    vec4 focus; // the dog's feet, and the radius about him in which props fade
};

// A gamma of 2 stands for sRGB: a square root is far cheaper than a power, and colours come back as they were given.
vec3 toLinear(vec3 shown) { return shown * shown; }

float square(float x) { return x * x; }

float saturate(float x) { return clamp(x, 0.0, 1.0); }
#endif
