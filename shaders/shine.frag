// The light that lamps add to the picture, what clouds take from it and, with MIRRORS, what glossy floors mirror of it.
// The alpha is premultiplied.
#include <probe>
#include <lampmap>
#include <math>

// Turns x and z into a place on the lamp map; 1 / the level's own light; how bright the pool is, and the lamps.
uniform vec4 lamps;
uniform vec4 clouds; // the way to the sun along x and z; how far they have drifted; how deep their shadows are

flat in mat3x4 toWorld;
flat in vec3 dog;

out vec4 fragment;

// lit returns what the lamps add to a colour, as shown. A pool of light also goes with the dog.
vec3 lit(vec3 color, vec3 world, float range) {
    const float poolRadius = 14.0;
    vec3 fromDog = (world - dog) * (1.0 / poolRadius);
    float pool = max(1.0 - dot(fromDog, fromDog), 0.0);
    vec3 light = lamps.w * lamplight(world.xz * lamps.x, world.y) + (lamps.z * pool * pool) * vec3(0.8, 0.68, 0.52);
    light /= 1.0 + 0.7 * max(light.r, max(light.g, light.b)); // many lamps would wash a pattern out
    vec3 own = color * color, paint = min(own * lamps.y, 1.0) + 0.04;
    return (sqrt(own + paint * light * (1.0 - 0.7 * own)) - color) * ramp(range, 480.0, 80.0);
}

// dapple is how deep a place lies in the shadow of a cloud, from 0 to 1. It keeps a wide floor from being one colour.
float dapple(vec3 world) {
    const float cloudWidth = 64.0;
    vec2 overhead = (world.xz - clouds.xy * world.y) * (1.0 / cloudWidth) + vec2(clouds.z, 0.0);
    vec2 crossing = wave(overhead + 0.27 * wave(overhead.yx * vec2(0.73, 1.31)));
    return saturate(0.1 + 1.3 * crossing.x * crossing.y);
}

// mottle swings about 0 in blotches, as if the paint had been put on by hand.
float mottle(vec3 world) {
    vec3 place = world.xzy * (1.0 / vec3(13.0, 13.0, 11.0));
    vec3 bend = wave(place.yzx * vec3(1.37, 0.79, 1.13) + place.zxy * 0.61), blotch = wave(place + 0.33 * bend);
    return blotch.x * blotch.y + blotch.z * (blotch.x - blotch.y) * 0.5;
}

// shaded returns the change that those two make to a colour. What is dark has little sun to lose.
vec4 shaded(vec3 color, vec3 world, float range) {
    float blotch = 0.05 * mottle(world) * ramp(range, 90.0, 20.0); // from afar its repeats would show
    float lost = clouds.w * dapple(world) * ramp(max(color.r, color.g), 0.2, 0.8) * ramp(range, 400.0, 150.0) - blotch;
    return vec4(color * (max(-lost, 0.0) * vec3(1.0, 0.8, 0.3) + max(lost, 0.0) * vec3(0.0, 0.15, 0.5)), max(lost, 0.0));
}

vec2 pixelOf(vec3 place) { return place.xy / (max(place.z, 0.1) * optics.x) + middle(); }

float behindPicture(vec3 place) { return place.z - seenAt(pixelOf(place)).z; }

// reach returns how far a ray goes: by longer and longer strides until it is just behind something, and then by halves.
// A software renderer runs both sides of a branch, but it does leave a loop once all the pixels of a group have.
float reach(vec3 from, vec3 way, bool wanted) {
    const int strides = QUALITY == 2 ? 16 : 6, halvings = QUALITY == 2 ? 4 : 2;
    const float shortest = 0.06, longest = 9.0, growth = pow(longest / shortest, 1.0 / float(strides)); // times the floor's own distance
    float far = from.z * shortest;
    bool met = false;
    for (int i = 0; i < strides * int(wanted) && !met; i++) {
        float behind = behindPicture(from + way * far);
        met = behind > 0.0 && behind < far * (1.0 - 1.0 / growth) + 0.5;
        far *= met ? 1.0 : growth;
    }
    float near = far / growth;
    for (int i = 0; i < halvings * int(met); i++) {
        float between = 0.5 * (near + far);
        bool behind = behindPicture(from + way * between) > 0.0;
        far = behind ? between : far;
        near = behind ? near : between;
    }
    return far;
}

// mirrored finds only what is in the view.
vec4 mirrored(vec3 here, float gloss) {
    // Dust lowers the alpha of what is behind it, so a mirror must also be level.
    gloss *= step(abs(dot(normalize(seenAt(pixel - vec2(0.0, 2.0)) - here + 1e-6), upward)), 0.2);
    vec3 way = reflect(normalize(here), upward);
    vec2 hit = pixelOf(here + way * reach(here, way, gloss > 0.0));
    vec4 seen = textureLod(picture, (vec2(within(hit)) + 1.0) / vec2(textureSize(picture, 0)), 0.0);
    float inView = clamp((bounds.w - hit.y) * optics.x * 6.0, 0.0, 1.0), glance = 1.0 - dot(way, upward);
    return vec4(seen.rgb * (1.0 + 0.9 * glowIn(seen.a)), 1.0) * (gloss * inView * (0.04 + 0.52 * glance * glance * glance));
}

void main() {
    vec3 here = seenAt(pixel);
    vec4 seen = texelFetch(picture, within(pixel), 0);
    vec3 world = vec4(here, 1.0) * toWorld;
    fragment = (shaded(seen.rgb, world, here.z) + vec4(lit(seen.rgb, world, here.z), 0.0)) * (isSelfLit(seen.a) ? 0.32 - 0.32 * glowIn(seen.a) : 1.0);
#ifdef MIRRORS
    fragment += mirrored(here, mirrorIn(seen.a));
#endif
}
