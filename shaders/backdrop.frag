// The glow behind the dog on the title, with slowly turning rays.
#include <light>
#include <noise>

in vec2 uv;

uniform vec4 backdrop; // the glow's middle, from −1 to 1 across the view; how far the rays have turned

out vec4 fragment;

const vec3 inner = vec3(0xb7, 0xec, 0xff) / 255.0, outer = vec3(0x79, 0xd8, 0x6b) / 255.0;

void main() {
    vec2 from = (uv * 2.0 - 1.0 - backdrop.xy) * vec2(halfWidth / halfHeight, 1.0);
    float r = length(from);
    vec3 glow = mix(inner, outer, smoothstep(0.3, 1.9, r));
    float ray = saturate(sin(12.0 * (atan(from.y, from.x) + backdrop.z)) * r * 25.0 + 0.5);
    glow = mix(glow, vec3(1.0), 0.13 * ray * smoothstep(0.2, 0.8, r) + 0.55 * (1.0 - smoothstep(0.0, 0.75, r)));
    fragment = vec4(glow * (1.0 - 0.018 * r * r) + dither(noise()), 0.0);
}
