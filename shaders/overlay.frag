// Letters, icons and panels, each from its distance in pixels to its own edge.
uniform sampler2D atlas;

noperspective in vec2 point;
noperspective in vec4 color;
flat in vec4 shape;
flat in vec3 edge; // grow, blur, stroke

out vec4 result;

void main() {
    float outside;
    if (shape.w > 0.0) {
        outside = (0.5 - textureLod(atlas, point, 0.0).r) * shape.w;
    } else {
        vec2 beyond = abs(point) - shape.xy + shape.z;
        outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    }
    outside -= edge.x;
    if (edge.z > 0.0) {
        outside = max(outside, -outside - edge.z);
    }
    result = vec4(color.rgb, 1.0) * (color.a * clamp(0.5 - outside / edge.y, 0.0, 1.0));
}
