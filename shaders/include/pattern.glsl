#ifndef PATTERN
#define PATTERN
// The designs of level.Pattern. Each takes a place p in repeats, and the width w of a pixel there along both axes, and
// averages itself over that pixel, so that it stays crisp at a glancing angle and never shimmers.
// Each returns how much of the accent shows, and a change of brightness.
#include <view>

// Red is soft blotches, green pebbles, blue tufts, alpha the distance from a crack.
uniform sampler2D grain;

vec4 grainAt(vec2 p) { return texture(grain, p, -0.6); }

// band is how much of a pixel is covered by stripes that lie about the whole numbers, with this share of the width.
float band(float x, float w, float share) {
    float off = abs(fract(x + 0.5) - 0.5), reach = 0.5 * share;
    float cover = saturate((min(off + 0.5 * w, reach) - max(off - 0.5 * w, -reach)) / w);
    return mix(cover, share, saturate(2.5 * w - 0.75));
}

// seams are lines of these widths along both axes.
float seams(vec2 p, vec2 w, vec2 width) { return 1.0 - (1.0 - band(p.x, w.x, width.x)) * (1.0 - band(p.y, w.y, width.y)); }

// sharp is 1 while a repeat is several pixels wide, and 0 once it is too small to show.
float sharp(vec2 w) { return saturate(1.5 - 2.5 * max(w.x, w.y)); }

// chance is a number from 0 to 1 for the square that a place lies in.
float chance(vec2 p) {
    vec2 mixed = fract(floor(p) * vec2(0.31831, 0.36788) + vec2(0.71, 0.113)) * 23.0;
    return fract(mixed.x * mixed.y + mixed.x * mixed.x);
}

vec2 checker(vec2 p, vec2 w) {
    float x = band(p.x - 0.25, w.x, 0.5), y = band(p.y - 0.25, w.y, 0.5);
    return vec2(x + y - 2.0 * x * y, 0.0);
}

vec2 dots(vec2 p, vec2 w) {
    const float radius = 0.24, share = 0.18;
    vec2 off = fract(vec2(p.x + p.y, p.x - p.y) + 0.5) - 0.5;
    float edge = max(length(off), 1e-4), blur = dot(abs(vec2(off.x + off.y, off.x - off.y)), w) / edge;
    return vec2(mix(share, saturate((radius - edge) / (blur + 1e-4) + 0.5), sharp(2.0 * w)), 0.0);
}

// courses are rows of blocks with seams between, each row shifted by a share of a block, each block of its own shade.
vec2 courses(vec2 p, vec2 w, float shift, vec2 seam, float variety) {
    p.x += floor(p.y) * shift;
    float joint = seams(p, w, seam);
    return vec2(joint, (chance(p) - 0.5) * variety * sharp(w) * (1.0 - joint));
}

vec2 planks(vec2 p, vec2 w) {
    const vec2 boards = vec2(0.5, 4.0);
    vec2 wood = courses(p * boards, w * boards, 0.382, vec2(0.008, 0.06), 0.2);
    return vec2(0.9 * wood.x, wood.y - 0.18 * wood.x);
}

vec2 weave(vec2 p, vec2 w) {
    const float threads = 4.0;
    vec2 over = abs(fract(p * threads) - 0.5) * 2.0;
    float warp = checker(p * (0.5 * threads), w * (0.5 * threads)).x;
    return vec2(warp * 0.7, (0.33 - square(mix(over.x, over.y, warp))) * 0.2 * sharp(w * (2.0 * threads)));
}

// strewn lays small things from the grain over large soft patches.
vec2 strewn(float things, float patches, float strength) {
    return vec2(saturate(patches * 2.0 - 0.6 + (things - 0.5) * 1.6), (0.5 - abs(things - 0.35)) * strength - 0.35 * strength);
}

vec2 dunes(vec2 p, vec2 w) {
    float drift = grainAt(p * 0.07).r, ripple = fract(2.0 * p.y + 0.6 * p.x + 7.0 * drift);
    float slope = min(ripple / 0.75, (1.0 - ripple) / 0.25);
    return vec2(mix(0.4, slope * slope, sharp(w * 3.5)), (drift - 0.5) * 0.2);
}

vec2 hexes(vec2 p, vec2 w) {
    const vec2 cell = vec2(1.0, 1.7320508);
    vec2 a = mod(p, cell) - 0.5 * cell, b = mod(p + 0.5 * cell, cell) - 0.5 * cell;
    vec2 off = abs(dot(a, a) < dot(b, b) ? a : b), outward = off.x > dot(off, 0.5 * cell) ? vec2(1.0, 0.0) : 0.5 * cell;
    return vec2(mix(0.13, band(0.5 - dot(off, outward), dot(w, outward), 0.07), sharp(w)), 0.0);
}

vec2 windows(vec2 p, vec2 w) {
    float pane = band(p.x + 0.5, w.x, 0.56) * band(p.y + 0.5, w.y, 0.5), luck = chance(p);
    float lit = mix(0.55, step(0.35, luck) * (0.45 + 0.55 * luck), sharp(w));
    return vec2(pane * lit, -0.45 * pane * (1.0 - lit));
}

vec2 waves(vec2 p, vec2 w) {
    float swell = grainAt(p * 0.09 + time * vec2(0.011, 0.004)).r;
    float net = grainAt(p * vec2(0.17, 0.24) + swell * 0.3 - time * vec2(0.006, 0.013)).a;
    float crest = mix(0.14, saturate((0.24 * swell - net) / (0.03 + 2.0 * max(w.x, w.y)) + 0.5), sharp(w * 3.0));
    return vec2(0.85 * crest + 0.15 * (1.0 - net), (swell - 0.5) * 0.3);
}

vec2 cracks(vec2 p, vec2 w) {
    float heat = grainAt(p * 0.06 + time * vec2(0.009, -0.006)).r;
    float crust = grainAt(p * 0.17 + heat * 0.12 + time * vec2(0.002, 0.003)).a;
    float open = saturate(1.25 - crust / (0.03 + 0.6 * heat * heat));
    return vec2(mix(0.22, max(open * open, 0.12 * saturate(1.0 - 2.0 * crust)), sharp(w * 1.5)), (heat - 0.5) * 0.5);
}

vec2 arrows(vec2 p, vec2 w) {
    const float pace = 1.5; // repeats a second
    float aside = abs(fract(p.x + 0.5) - 0.5);
    return vec2(band(p.y + aside - fract(time * pace), w.x + w.y, 0.32) * band(p.x, w.x, 0.8), 0.0);
}

// pattern must be asked for one kind throughout a triangle.
vec2 pattern(int kind, vec2 p) {
    vec2 w = fwidth(p) + 1e-4;
    if (kind < 8) {
        if (kind < 4) {
            if (kind == 1) return checker(p, w);
            if (kind == 2) return vec2(band(p.y - 0.25, w.y, 0.5), 0.0);
            return dots(p, w);
        }
        if (kind == 4) return vec2(seams(p, w, vec2(0.04)), 0.0);
        if (kind == 5) return courses(p, w, 0.0, vec2(0.05), 0.1);
        if (kind == 6) return planks(p, w);
        return courses(p * vec2(1.0, 2.0), w * vec2(1.0, 2.0), 0.5, vec2(0.045, 0.09), 0.22);
    }
    if (kind < 12) {
        if (kind == 8) return weave(p, w);
        if (kind == 11) return dunes(p, w);
        vec4 fine = grainAt(p * 0.5);
        return strewn(kind == 9 ? fine.g : fine.b, grainAt(p * 0.053).r, 0.12);
    }
    if (kind == 12) return hexes(p, w);
    if (kind == 13) return windows(p, w);
    if (kind == 14) return waves(p, w);
    if (kind == 15) return cracks(p, w);
    return arrows(p, w);
}
#endif
