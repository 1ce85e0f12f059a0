// One of the canvas's quads.
layout(location = 0) in vec2 corner;
layout(location = 8) in vec4 place;
layout(location = 9) in vec4 box;
layout(location = 10) in vec4 region;
layout(location = 11) in vec4 shapeIn;
layout(location = 12) in vec3 edgeIn;
layout(location = 13) in vec4 top;
layout(location = 14) in vec4 below;

uniform vec4 screen; // width and height in pixels; how many times too short the album is to be square

noperspective out vec2 point; // in the atlas, or from the middle of a panel
noperspective out vec2 spot;  // in the album
noperspective out vec4 color;
flat out vec4 shape;
flat out vec3 edge;

void main() {
    vec2 share = corner * 0.5 + 0.5;
    vec2 local = box.xy + box.zw * share;
    vec2 pixel = place.xy + mat2(place.z, place.w, -place.w, place.z) * local;
    point = shapeIn.w > 0.0 ? region.xy + region.zw * share : local;
    spot = (region.xy + region.zw * share) * vec2(1.0, screen.z);
    color = mix(top, below, share.y);
    shape = shapeIn;
    edge = edgeIn;
    gl_Position = vec4((pixel / screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
