// The last steps of a solid surface's fragment shader.
#include <light>
#include <shadow>

// noise is an even scatter from 0 to 1 over the screen.
float noise() { return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))); }

// finish returns the fragment for light leaving a surface at some distance.
vec4 finish(vec3 light, float range, float glow) {
    vec4 seen = fogged(light, fog(range), glow, horizonColor, noise());
    return vec4(seen.rgb, alphaOfGlow(seen.a));
}
