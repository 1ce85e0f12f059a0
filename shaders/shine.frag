// The light that lamps add to the picture and, with MIRRORS, what glossy floors mirror of it. The alpha is premultiplied.
#include <probe>
#include <lampmap>

// Turns x and z into a place on the lamp map; 1 / the level's own light; how bright the pool is, and the lamps.
uniform vec4 lamps;

flat in mat3x4 toWorld;
flat in vec3 dog;

out vec4 fragment;

// lit returns what the lamps add to a colour, as shown. A pool of light also goes with the dog.
vec3 lit(vec3 color, vec3 here) {
    const float poolRadius = 14.0;
    vec3 world = vec4(here, 1.0) * toWorld, fromDog = (world - dog) / poolRadius;
    float pool = max(1.0 - dot(fromDog, fromDog), 0.0);
    vec3 light = lamps.w * lamplight(world.xz * lamps.x, world.y) + (lamps.z * pool * pool) * vec3(0.8, 0.68, 0.52);
    light /= 1.0 + 0.7 * max(light.r, max(light.g, light.b)); // many lamps would wash a pattern out
    vec3 own = color * color, paint = min(own * lamps.y, 1.0) + 0.04;
    return (sqrt(own + paint * light * (1.0 - 0.7 * own)) - color) * clamp(1.2 - here.z / 400.0, 0.0, 1.0);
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
    fragment = vec4(lit(seen.rgb, here) * (isSelfLit(seen.a) ? 0.3 - 0.3 * glowIn(seen.a) : 1.0), 0.0);
#ifdef MIRRORS
    fragment += mirrored(here, mirrorIn(seen.a));
#endif
}
