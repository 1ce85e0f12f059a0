#include <light>
#include <shadow>

// A figure's triangles are only a few pixels wide, so lighting their corners looks much the same and costs far less.
#if defined(GHOST) || QUALITY == 2 && !defined(COARSE)
#define LIT_BY_PIXEL
#endif

// sunOnFigure looks for the sun from well off the surface, which spares small round things the stair steps of their own shadows.
float sunOnFigure(vec3 world, vec3 normal) { return sunlight(world + toLight * 0.9, normal); }

// lightFigure lights the cast as a photographer would, so that they read on any level: a lamp at the camera makes up
// what a dark level lacks, a light from behind sets black fur off from the night, and a dim one sets white fur off from snow.
vec3 lightFigure(vec3 albedo, vec3 normal, vec3 toEye, float sun, vec3 lamps, float glow) {
    const vec3 grey = vec3(0.3, 0.55, 0.15);
    lamps /= 1.0 + 2.0 * dot(lamps, grey); // or they would bleach him
    float facing = saturate(dot(normal, toEye)), edge = square(1.0 - facing);
    float lacking = max(1.3 - dot(skyLight + 0.6 * sunColor, grey), 0.48) / (1.0 + 1.5 * dot(lamps, grey));
    vec3 light = 0.9 * lightOn(normal, sun);
    light = mix(light, vec3(dot(light, grey)), 0.15) + 0.9 * lamps + lacking * (vec3(0.2, 0.2, 0.27) + 0.16 * facing + vec3(1.2, 1.08, 0.9) * smoothstep(0.05, 0.95, dot(normal, toFill())));
    light *= mix(vec3(0.7, 0.58, 0.58), vec3(1.0), saturate(0.7 + 1.0 * normal.y));
    float pale = max(dot(albedo, grey), albedo.r);
    light /= 0.9 + 0.14 * pale * dot(light, grey); // white fur would lose its shape
    light = mix(light, vec3(1.4), glow) * (1.0 - edge * pale * (1.0 - glow) * vec3(0.44, 0.48, 0.42));
    albedo *= mix(vec3(1.0), 0.6 * albedo + 0.4 * albedo.b, edge * pale * (1.0 - glow)); // a colour deepens at its edge
    vec3 backlight = vec3(0.26, 0.3, 0.44) + 0.34 * sunColor * saturate(dot(normal, toLight) + 0.3) + lacking * vec3(0.1, 0.13, 0.25) + lamps;
    vec3 rim = backlight * (edge * (0.25 + edge) * (0.7 + 0.5 * normal.y) * square(1.0 - pale));
    float sunward = saturate(0.1 + 1.2 * dot(normal, normalize(toLight + vec3(0.0, 0.4, 0.0))));
    return albedo * light + rim + vec3(1.3, 1.0, 0.6) * (0.5 + 0.6 * albedo) * (smoothstep(0.3, 0.75, edge) * sunward); // a warm edge, on any fur
}

// bloomOf leaves out the little glow that only keeps a colour bright.
float bloomOf(float glow) { return saturate(glow * 1.3 - 0.3); }
