// A ball around the eye, as far away as can be.
#include <light>

layout(location = 0) in vec3 position;
layout(location = 2) in vec2 angles; // round, and up from straight down

uniform vec4 sky[2]; // toward the sun and how much it shows; how red the meteor has made things

#define PASSED out
#include <sky>

void main() {
    const float pi = 3.14159265, drift = 0.0007; // panoramas a second
    float doom = sky[1].x, day = saturate(dot(horizonColor, vec3(0.55)));
    inPanorama = vec2(angles.x / pi + time * drift, asin(position.y) / (pi / 4.0));
    fromSun = position - sky[0].xyz;
    // With the room gone there is sky below as well.
    horizonAndSlope = vec4(mix(horizonColor, zenithColor * 0.6, doom * saturate(-2.0 * position.y)), mix(7.0, 2.5, doom));
    zenithAndSun = vec4(zenithColor * (1.0 - saturate(position.y - 0.1) * vec3(0.4, 0.25, 0.07)), sky[0].w);
    vec3 sunlit = pow(sunColor / max(max(sunColor.r, sunColor.b), 1e-3), vec3(0.2));
    cloudAndTwinkle = vec4(min(mix(horizonColor * 1.25, sunlit, 0.2 + 0.6 * day * day), 1.0), fract(time * 0.4));
    gl_Position = (viewProjection * vec4(position * 100.0, 0.0)).xyww;
}
