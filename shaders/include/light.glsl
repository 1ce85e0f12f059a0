// Lighting in linear colour. Everything here works in a vertex shader too.
#include <view>
#include <lights>
#include <alpha>

#define sunColor DirLightColor(0)
#define skyLight AmbientLightColor[0]
#define groundLight AmbientLightColor[1]

// Sides in the shade still differ from each other, as the sky is brighter on one side.
vec3 ambientOn(vec3 normal) { return mix(groundLight, skyLight, normal.y * 0.5 + 0.5) * (1.0 + 0.14 * dot(normal, lightRight)); }

// toFill is the way to a soft light above the camera, on the sun's side. It rounds what the sun does not reach.
vec3 toFill() { return normalize(vec3(0.0, 0.75, 0.0) - 0.5 * viewForward + viewRight * clamp(2.0 * dot(toLight, viewRight), -0.55, 0.55)); }

// Sunlight ends a little short of the edge, where a shadow map is least sure.
vec3 sunOn(vec3 normal) {
    float facing = saturate(dot(normal, toLight) * 1.2 - 0.13);
    return sunColor * (facing + facing * (1.0 - facing) * vec3(0.4, 0.2, 0.05)); // it reddens where it grazes
}

// lightOn is the light that falls on a matt surface, of which `sun` is not in shadow.
vec3 lightOn(vec3 normal, float sun) { return ambientOn(normal) + sunOn(normal) * sun; }

// glint is the brightness of a highlight, for the cosine by which it is aimed at the eye. It is much like a power, and cheaper.
float glint(float aim, float sharpness) {
    aim = saturate(aim);
    return square(aim / (sharpness - sharpness * aim + aim));
}

// shown turns light into the screen's colour. Middle tones are kept, and bright ones roll off toward white.
vec3 shown(vec3 light) {
    const float knee = 0.52, white = 2.0 - knee;
    light = clamp(light, 0.0, white);
    vec3 over = max(light - knee, 0.0);
    return sqrt(light - over * over * (0.5 / (white - knee)));
}

// haze is how much of something is lost in the horizon's colour, behind so much of the usual air. Mist begins just
// beyond the dog and sets each thing off from the next; fog hides the floor's far edge.
float haze(float range, float mist) {
    const float mistBegins = 28.0, mistEnds = 300.0, begins = 180.0, ends = 850.0;
    float near = ramp(range, mistBegins, mistEnds), depth = ramp(range, begins, ends);
    return mix(mist * near * (2.0 - near), 1.0, depth * depth * (3.0 - 2.0 * depth));
}

float fog(float range) { return haze(range * fogDensity, air.x); }

// dither turns noise into under one step of the screen's colour, which breaks up bands.
float dither(float grit) { return (grit - 0.5) * (1.0 / 255.0); }

// fogged returns the fragment for light of which a share is lost in fog. Its alpha is the glow that is left.
vec4 fogged(vec3 light, float lost, float glow, vec3 horizon, float grit) {
    lost *= 1.0 - 0.6 * glow * (1.0 - lost); // lamps carry further
    return vec4(mix(shown(light), horizon, lost) + dither(grit), glow * (1.0 - lost));
}
