// Letters, icons and panels, each from its distance in pixels to its own edge, and with PHOTOS, photos.
uniform sampler2D atlas;
uniform sampler2D album;

noperspective in vec2 point;
noperspective in vec2 spot;
noperspective in vec4 color;
flat in vec4 shape;
flat in vec3 edge; // grow, blur, stroke

out vec4 result;

// photo takes four samples, since it is often drawn much smaller than it is.
vec4 photo(vec2 pixel) {
    vec2 a = pixel * vec2(0.125, 0.375), b = pixel * vec2(0.375, -0.125);
    return 0.25 * (textureLod(album, spot + a, 0.0) + textureLod(album, spot - a, 0.0) +
        textureLod(album, spot + b, 0.0) + textureLod(album, spot - b, 0.0));
}

void main() {
    vec4 paint = color;
#ifdef PHOTOS
    vec2 pixel = fwidth(spot);
    if (shape.w < 0.0) {
        paint = photo(pixel);
        paint = vec4(mix(paint.rgb, color.rgb, color.a), -shape.w * paint.a);
    }
#endif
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
    result = vec4(paint.rgb, 1.0) * (paint.a * clamp(0.5 - outside / edge.y, 0.0, 1.0));
}
