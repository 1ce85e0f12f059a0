// What lies on the camera's glass: a flash, and the rim of a round inset. The MASK keeps that inset's corners undrawn.
in vec2 across;

uniform vec4 glass; // the flash's strength; the rim's width

out vec4 fragment;

const vec4 flashColor = vec4(1.0, 0.96, 0.86, 1.0);

void main() {
    float r = length(across);
#ifdef MASK
    if (r < 1.0) discard;
#endif
    float rim = glass.y > 0.0 ? clamp((r - 1.0 + glass.y) / fwidth(r), 0.0, 1.0) : 0.0;
    fragment = mix(flashColor * glass.x, vec4(1.0), rim);
}
