// What every program knows of the view being drawn. It mirrors viewBlock in internal/render.
#include <math>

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
    vec4 air;   // how thick the mist is; how far the dog's window is open
};
