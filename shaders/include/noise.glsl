// noise is an even scatter from 0 to 1 over the screen.
float noise() { return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))); }
