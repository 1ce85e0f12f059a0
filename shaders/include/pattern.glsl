// The designs of level.Pattern, in four families. Each family is one formula, and internal/render/scenery holds the numbers
// that make each design from it. A software renderer runs both sides of every branch, so there are none.
// A formula returns how much of the accent shows, and a factor on the brightness of the rest.
#include <view>

// band is how much of a pixel of width w is covered by stripes that lie about the whole numbers, with this share of
// the width. Averaging over the pixel keeps a design crisp at a glancing angle, and from ever shimmering.
vec2 band(vec2 p, vec2 w, vec2 share) {
    vec2 off = abs(fract(p + 0.5) - 0.5), reach = 0.5 * share;
    vec2 cover = max((min(off + 0.5 * w, reach) - max(off - 0.5 * w, -reach)) / w, 0.0);
    return mix(cover, share, clamp(2.5 * w - 0.75, 0.0, 1.0));
}

// sharp is 1 while a repeat is several pixels wide, and 0 once it is too small to show.
float sharp(vec2 w) { return saturate(1.5 - 2.5 * max(w.x, w.y)); }

// chanceOf is a number from −0.5 to 0.5 for the block with these whole coordinates.
float chanceOf(vec2 block) {
    vec2 mixed = fract(block * vec2(0.31831, 0.36788) + vec2(0.71, 0.113)) * 23.0;
    return fract(mixed.x * (mixed.x + mixed.y)) - 0.5;
}

// relief makes a block stand proud: its bevel is lit on the side that is higher in the picture, and dark on the other.
// The slope points out of the block, and is 1 long at its foot.
float relief(vec2 slope, vec2 upward) {
    float steep = dot(slope, slope);
    return 0.66 * dot(slope, upward) * inversesqrt(dot(upward, upward) + 1e-12) + steep * (0.5 - 1.1 * steep);
}

#if defined(RULED)
// Lines along both axes, and blocks of their own shades between them. Blocks that differ are also uneven and worn round.
vec2 pattern(vec2 p, vec4 lines, vec4 weights) {
    vec2 upward = dFdy(p), w = abs(dFdx(p)) + abs(upward) + 1e-4;
    float wear = fract(min(weights.w, 1.0));
#if QUALITY > 0
    vec2 knots = wave(vec2(p.x * 1.7, p.x * 0.9 + p.y * 0.63) + 0.37 * floor(p.y));
    p += wear * wear * 2.6 * lines.zw * wave(p.yx * vec2(0.71, 0.83) + 0.2 * p);
#endif
    p += vec2(floor(p.y), abs(fract(p.x + 0.5) - 0.5)) * lines.xy;
    vec2 cover = band(p, w, lines.zw);
    float chance = chanceOf(floor(p)), joint = dot(vec3(cover, cover.x * cover.y), weights.xyz);
    float shade = clamp(1.0 + chance * weights.w * (1.0 + 1.5 * wear), 0.03, 1.12 + 0.3 * wear);
#if QUALITY > 0
    vec2 rim = 2.0 * fract(p) - 1.0, bevel = min((4.6 + 2.0 * chance) * lines.zw, 1.0);
    vec2 slope = sign(rim) * max(abs(rim) - 1.0 + bevel, 0.0) / (bevel - lines.zw + 1e-3);
    float near = sharp(0.45 * w / bevel) * min(4.0 * wear, 1.0), steep = dot(slope, slope);
    shade += near * 0.85 * relief(slope * inversesqrt(max(steep, 1.0)), upward / lines.zw);
    joint = max(joint, near * saturate(4.0 * steep - 4.0));
    // Only planks have joints so thin, and they have a grain. The rest are clouded.
    vec2 fibres = wave(vec2(3.0, 7.0) * p.y + 0.4 * knots.x + 0.16 * knots.y + chance);
    float ring = saturate((fibres.x - 0.86 + 0.08 * knots.y) / (14.0 * w.y + 0.04) + 0.5); // a crisp line, however wide the plank
    shade += lines.z < 0.01 ? sharp(6.0 * w) * (0.045 * fibres.y - 0.15 * ring) : 0.2 * wear * knots.x * knots.y;
#endif
    joint *= 1.0 - 0.25 * min(4.0 * wear, 1.0); // a dark grid would shout over the dogs
    return vec2(joint, mix(1.0 - 0.08 * weights.w, shade, sharp(w)));
}

#elif defined(CELLED)
// A honeycomb, showing either its walls or a dot in each cell. Bent out of true, it is a paving of stones.
vec2 pattern(vec2 p, vec4 cells, vec4 wear) {
    const vec2 cell = vec2(1.0, 1.7320508), slant = 0.5 * cell;
#if QUALITY > 0
    p += wear.x * wave(p.yx * vec2(0.29, 0.23) + 0.27 * wave(p * vec2(0.17, 0.21) + p.yx * 0.11));
#endif
    vec2 upward = dFdy(p), w = abs(dFdx(p)) + abs(upward) + 1e-4;
    vec2 a = (fract(p * (1.0 / cell)) - 0.5) * cell, b = a - sign(a) * slant;
    vec2 off = dot(a, a) < dot(b, b) ? a : b, folded = abs(off);
    float chance = chanceOf(floor((p - off) * (1.0 / slant) + 0.5)), far = max(length(off), 1e-4);
    vec2 outward = mix(folded.x > dot(folded, slant) ? vec2(1.0, 0.0) : slant, folded / far, cells.x);
    float along = dot(folded, outward) + wear.x * 0.16 * chance;
    float cover = saturate((cells.y - cells.z + along) / (dot(w, outward) + 1e-4) + 0.5);
    float seen = sharp(2.0 * w), shade = wear.y * chance;
#if QUALITY > 0
    shade += wear.z * relief(sign(off) * outward * ramp(along, 0.26, 0.48), upward);
#endif
    return vec2(mix(cells.w, mix(cover, 1.0 - cover, wear.w), seen), 1.0 + seen * shade);
}

#elif defined(GRAINED)
uniform sampler2DArray grain; // the accent's share, and brightness about a half

// A tile, bent and shaded by a slow swell that hides its repeats and makes water and lava heave. At low they only drift.
vec2 pattern(vec2 p, vec4 tile, vec4 swelling) {
#if QUALITY == 0
    const vec2 bend = vec2(0.0);
    const float swell = 0.0;
#else
    vec2 slow = p * tile.z, bend = wave(slow.yx * vec2(0.73, 0.61) + tile.w), crossing = wave(slow + 0.22 * bend);
    float swell = crossing.x * crossing.y * sharp(2.0 * fwidth(slow));
#endif
    vec2 seen = texture(grain, vec3(p + tile.y * bend, tile.x), -0.7).rg;
    return vec2(saturate(seen.r * (1.0 + swelling.z * swell) + swelling.x * swell), 0.5 + seen.g + swelling.y * swell);
}

#elif defined(LIQUID)
uniform sampler2DArray grain; // two heights; or lava's cracks, and its brightness
uniform sampler2D shoreMap;   // 1 at a shore, and 0 in open water

// Rafts of dark crust drift apart on rivers of melt, which are hottest in their middles and along a shore.
vec2 lava(vec2 crust, float river, float shore) {
    float heat = max(river, 1.15 * shore * shore) + 0.75 * crust.y, melted = saturate(9.0 * heat - 3.4);
    float streaks = 0.1 * wave(vec2(3.5 * heat)).x, hottest = square(saturate(1.9 * heat - 0.95 + streaks));
    return vec2(mix((crust.x + 0.5) * (0.35 + river), 0.42 + streaks + 1.7 * hottest, melted), 0.5 + 1.1 * crust.y + 1.5 * river);
}

// Two sets of waves cross, and ripples follow the contours of their sum. Foam lies along a shore, and laps toward it.
vec2 pattern(vec2 p, vec4 tile, vec4 unused) {
    float seconds = tile.w;
    vec2 waves = texture(grain, vec3(p, tile.x), -0.7).rg - 0.5;
#if QUALITY == 0
    float height = 1.4 * waves.g;
#else
    float height = waves.g + texture(grain, vec3(p.yx * vec2(0.83, -0.71) - seconds * vec2(0.03, 0.004), tile.x), -0.7).g - 0.5;
#endif
    float shore = enlargedByQuad(shoreMap, aboveAndDepth.xy + 0.5, cornerOfQuad(gl_FragCoord.xy)).r, ragged = shore + 0.22 * height;
    float ripples = saturate(1.3 - 26.0 * abs(height - 0.1)) * saturate(0.16 + 1.3 * waves.r), crests = saturate(22.0 * height - 8.6);
    float lapping = saturate(9.0 * wave(vec2(2.6 * ragged - 0.22 * seconds)).x - 7.4) * saturate(2.2 * shore - 0.5);
    float foam = max(saturate(30.0 * ragged - 25.0), 0.8 * lapping);
    vec2 water = vec2(max(foam, max(ripples, 0.8 * crests) + 0.16 * shore * shore), 0.86 + 0.42 * height + 0.3 * waves.r + 0.3 * shore);
    vec2 bends = wave(p * vec2(0.43, 0.37) + 0.24 * wave(p.yx * 0.61 + 0.02 * seconds));
    return mix(water, lava(waves, 0.86 * square(saturate(1.0 - 0.62 * abs(bends.x + bends.y))), shore), tile.y);
}
#endif
