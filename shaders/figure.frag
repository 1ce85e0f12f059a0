// Paints a figure in its two colours. With GHOST it is seen through.
#include <shade>
#include <figure>

in vec4 color;
in vec4 accent;
in float mark;
#ifndef COARSE
in vec3 world;
in vec3 normal;
#endif

out vec4 fragment;

void main() {
    vec3 albedo = mix(color.rgb, accent.rgb, saturate(mark / (fwidth(mark) + 1e-6) + 0.5));
#ifdef COARSE
    fragment = vec4(albedo, accent.a);
#else
    float range = distance(eye, world);
    vec3 facing = normalize(normal), toEye = (eye - world) / range;
#ifdef GHOST
    float edge = square(1.0 - saturate(dot(facing, toEye)));
    fragment = vec4(mix(vec3(0.1, 0.35, 0.7), vec3(0.7, 0.93, 1.0), max(sqrt(albedo.g), edge)), 1.0) * (0.45 + 0.5 * edge);
#else
    // Looking for the sun from well off the surface spares small round things the stair steps of their own shadows.
    float sun = sunlight(world + toLight * 0.9, facing);
    vec3 light = lightFigure(albedo, facing, toEye, sun, accent.a) + sheen(facing, toEye, color.a, sun) * color.a;
    fragment = finish(light, range, bloomOf(accent.a));
#endif
#endif
}
