// Spreads the glow along one axis: a narrow bell on a wide skirt.
uniform sampler2D glow;
uniform vec4 stride; // one texel along that axis

in vec2 uv;

out vec4 fragment;

vec4 pair(float texels) {
    return textureLod(glow, uv + stride.xy * texels, 0.0) + textureLod(glow, uv - stride.xy * texels, 0.0);
}

void main() {
    fragment = textureLod(glow, uv, 0.0) * 0.19 + pair(1.4) * 0.24 + pair(3.4) * 0.11 + pair(5.4) * 0.055;
}
