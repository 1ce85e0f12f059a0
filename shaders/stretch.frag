// Only a shader as plain as this takes llvmpipe's path for flat pictures, which is four times as fast as its blit.
uniform sampler2D picture;

in vec2 uv;

out vec4 fragment;

void main() { fragment = texture(picture, uv); }
