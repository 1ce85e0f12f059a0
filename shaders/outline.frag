// Only the far side of a swollen model is drawn, so it shows as a line round the model itself.
in vec3 ink;

out vec4 fragment;

void main() {
#ifdef SILHOUETTE
    fragment = vec4(ink, 1.0);
#else
    if (gl_FrontFacing) discard;
    fragment = vec4(ink, 0.0);
#endif
}
