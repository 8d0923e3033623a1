// The maple on low, worked out at each pixel. It follows the picture in models/arena/floor.py.

#include "mottle.glsl"

#ifdef FRAGMENT
const vec3 PALE = vec3(0.93, 0.80, 0.60), HONEY = vec3(0.80, 0.61, 0.39);
const vec2 PLANK = vec2(1.25, 0.057);  // m
const vec2 FIBRE = vec2(0.3, 0.008), SWATH = vec2(1.4, 0.15);  // m
const float SEAM = 1.0 / 14.0;  // of a plank's width
const float FIBRES_TO = 0.125;  // in `remoteness`

// From -1 to 1: the tones of the planks in this row and the next, `along` lengths down the court.
vec2 tones(float row, float along) {
    ivec2 seeds = int(row) * SEED_STEP.y + ivec2(0, SEED_STEP.y);
    ivec2 planks = ivec2(floor(along + scattered(seeds.xyxy).xy));
    return scattered((seeds + (planks + 99) * SEED_STEP.x).xyxy).xy;
}

// Fibres near the camera, and further off the streaks that several rows make together.
float streaks(vec2 place) {
    bool near = remoteness < FIBRES_TO;
    float strength = min(abs(remoteness - FIBRES_TO) * (near ? 5.0 : 1.2), 0.17);
    return strength * resolved(SWATH.y) * mottle(place * (near ? 1.0 / FIBRE : 1.0 / SWATH));
}

// `place` is in metres.
vec3 wood_at(vec2 place) {
    vec2 at = place * (1.0 / PLANK);
    float row = floor(at.y), from_seam = at.y - row - 0.5;
    float pixels = clamp(PLANK.y / (remoteness * remoteness), 1.0, 1.0 / SEAM);  // across a plank
    vec2 pair = tones(row, at.x);
    float tone = mix(pair.x, pair.y, clamp(0.5 + from_seam * pixels, 0.0, 1.0));
    float seam = max(1.0 - abs(from_seam) * pixels, 0.0) * pixels * SEAM;
    return mix(PALE, HONEY, 0.37 + 0.27 * tone * resolved(PLANK.y) + streaks(place) + 0.5 * seam);
}
#endif
