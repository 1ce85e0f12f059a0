#include <view>

// The room from above: light spilt on it above a half and darkness below, and in alpha the height at which they lie.
uniform sampler2D groundMap;

// Nearby is what the props round a point do to its light.
struct Nearby {
    vec3 lamps; // the light of those that glow
    vec3 open;  // the share of all light that the rest let through. A crease is cool, as only the sky reaches it.
};

// nearby takes a place from -0.5 to 0.5 across the room.
Nearby nearby(vec2 place, float height) {
    const float mapHeight = 127.5;
    vec4 lying = textureLod(groundMap, place + 0.5, 0.0);
    vec3 spilt = max(lying.rgb * 2.0 - 1.0, 0.0);
    float apart = abs(height - lying.a * mapHeight);
    float crease = max(0.5 - lying.g, 0.0) * square(saturate(1.08 - 0.26 * apart));
    return Nearby(spilt * spilt * square(saturate(1.0 - apart / 22.0)), 1.0 - crease * vec3(1.56, 1.48, 1.2));
}
