// The room from above: the square root of the light that glowing props spill, and in alpha the height at which it lies.
uniform sampler2D lampMap;

// lamplight takes a place from -0.5 to 0.5 across the room.
vec3 lamplight(vec2 place, float height) {
    const float mapHeight = 127.5, reach = 22.0;
    vec4 spilt = textureLod(lampMap, place + 0.5, 0.0);
    vec3 root = spilt.rgb * max(1.0 - abs(height - spilt.a * mapHeight) / reach, 0.0);
    return root * root;
}
