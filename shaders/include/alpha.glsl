// What the picture's alpha tells the lens. Below selfLit it is how well a floor mirrors. From there up it is how much
// something glows, and the lens puts no shade in its creases.
const float selfLit = 0.125;

float alphaOfGlow(float glow) { return selfLit + (1.0 - selfLit) * glow; }

float alphaOfSurface(float glow, float mirror) { return glow > 0.02 ? alphaOfGlow(glow) : 0.9 * selfLit * mirror; }

float glowIn(float alpha) { return max(alpha - selfLit, 0.0) * (1.0 / (1.0 - selfLit)); }

bool isSelfLit(float alpha) { return alpha > 0.95 * selfLit; }

float mirrorIn(float alpha) { return isSelfLit(alpha) ? 0.0 : alpha / (0.9 * selfLit); }
