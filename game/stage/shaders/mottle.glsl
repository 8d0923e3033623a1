// Grain for the ground on low. In software, this arithmetic costs far less than a picture.

// Its square is the length of ground that a pixel covers along the line of sight, in metres.
// Being linear over the ground, it is right however far apart the vertices are.
VARYING float remoteness;

#ifdef VERTEX
void measure_remoteness() { remoteness = gl_Position.w * sqrt(eye.w / max(eye.z, 0.1)); }
#else
const ivec2 SEED_STEP = ivec2(374761393, 668265263);  // from one cell to the next

// From -1 to 1, as the product overflows.
vec4 scattered(ivec4 seeds) { return vec4(seeds * (seeds >> 11)) / 2147483648.0; }

// Noise from -1 to 1, with features one unit across.
float mottle(vec2 at) {
    vec2 cell = floor(at), share = at - cell;
    int seed = int(cell.x) * SEED_STEP.x + int(cell.y) * SEED_STEP.y;
    vec4 corners = scattered(seed + ivec4(0, SEED_STEP, SEED_STEP.x + SEED_STEP.y));
    vec2 edge = mix(corners.xy, corners.zw, share.y);
    return mix(edge.x, edge.y, share.x);
}

// 1 while features `size` metres across can be seen, and 0 before they would sparkle.
float resolved(float size) { return clamp(2.75 - remoteness * (1.95 / sqrt(size)), 0.0, 1.0); }
#endif
