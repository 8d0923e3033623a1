// Clothes. The figures are places on the shapes in models/athlete/garments.py.

uniform vec3 top;
uniform vec3 trim;
uniform vec3 bottom;
uniform vec3 shoes;
uniform vec3 shoe_trim;
uniform float striped;
uniform sampler2D lettering;
uniform vec3 print_area;  // its top and its size on the body, and the size of a texel, in m

const float WAIST = 1.155;
const float STRIPES = 0.0628;  // m from one of a referee's to the next
const float CLOTH_GLOSS = 0.13;

// The little holes of a mesh fabric.
float knit() {
#if FINISH > 0
    vec2 wave = sin(vec2(rest.x + 0.6 * rest.y, rest.z) * 1100.0);
    return 1.0 - 0.13 * wave.x * wave.y * ramp(0.0022, 0.0008, size);
#else
    return 1.0;
#endif
}

// A stripe down each side, between two lines of piping.
float side_panel(float half_width) {
    float offset = abs(rest.y);
    return step(0.14, abs(rest.x))
         * (band(offset, half_width, size) + band(offset - half_width - 0.011, 0.003, size));
}

vec3 printed(vec3 cloth) {
    float across = clamp(0.5 - sign(rest.y) * rest.x / print_area.y, 0.0, 1.0);
    float up = 1.0 + (rest.z - print_area.x) / print_area.y;
    vec2 uv = vec2(0.5 * (across + step(rest.y, 0.0)), up);
    vec4 ink = textureLod(lettering, uv, log2(size / print_area.z) - 0.4);
    return cloth * (1.0 - ink.a) + linear(ink.rgb) / max(ink.a, 0.01);
}

float from_hem() { return -max(marks.z, marks.w); }

Paint paint_jersey() {
    float trimmed = below(from_hem() - 0.012, size) + band(from_hem() - 0.019, 0.0017, size)
                  + side_panel(0.018) * step(rest.z, 1.47);
    return Paint(printed(mix(top, trim, min(trimmed, 1.0))) * knit(), CLOTH_GLOSS);
}

Paint paint_shirt() {
    float x = abs(rest.x);
    float round_trunk = x + 0.45 * max(0.075 - abs(rest.y), 0.0) * step(rest.z, 1.55);
    float round_sleeve = 0.05 * atan(rest.y + 0.01, 0.7071 * (x + rest.z - 1.84));
    bool on_sleeve = x - 0.2 > 0.35 * max(1.5 - rest.z, 0.0);
    float offset = mod((on_sleeve ? round_sleeve : round_trunk) + STRIPES / 2.0, STRIPES)
                 - STRIPES / 2.0;
    float stripe = mix(band(offset, 0.25 * STRIPES, size), 0.5, ramp(0.01, 0.03, size));
    float trimmed = below(from_hem() - 0.016, size) + striped * stripe;
    return Paint(printed(mix(top, trim, min(trimmed, 1.0))), 0.5 * CLOTH_GLOSS);
}

Paint paint_trousers() { return Paint(bottom, 0.08 + 0.3 * step(WAIST - 0.035, rest.z)); }

Paint paint_shorts() {
    float waistband = below(WAIST - 0.042 - rest.z, size);
    float trimmed = side_panel(0.018 + 0.045 * (WAIST - rest.z)) * (1.0 - waistband)
                  + band(rest.z - WAIST + 0.021, 0.009, size) + below(rest.z - 0.635, size);
    float gathers = waistband * sin((rest.x + rest.y) * 520.0) * ramp(0.005, 0.002, size);
    vec3 cloth = mix(bottom, trim, min(trimmed, 1.0));
    return Paint(cloth * (knit() + 0.1 * gathers), 1.4 * CLOTH_GLOSS);
}

Paint paint_sock() { return Paint(mix(base_layer, trim, band(rest.z - 0.272, 0.005, size)), 0.0); }

Paint paint_shoe() {
    float from_middle = abs(abs(rest.x) - 0.15);
    float sole_top = 0.026 + 0.008 * ramp(0.1, -0.05, rest.y);
    float slash = rest.z - 0.062 + 0.30 * (rest.y - 0.02);
    float flash = band(slash, max(0.013 - 0.09 * abs(rest.y + 0.01), 0.0), size)
                * step(0.02, from_middle);
    float collar = below(-marks.z - 0.012, size);
    vec3 albedo = mix(shoes, shoe_trim, max(flash, collar));
    float tongue = band(from_middle, 0.017, size) * band(rest.y - 0.075, 0.055, size)
                 * step(0.05, rest.z);
    float lace = band((fract((rest.y - rest.z) / 0.028) - 0.5) * 0.028, 0.005, size);
    albedo = mix(albedo, mix(0.45 * shoes, shoe_trim, lace), tongue);
    vec3 midsole = striped > 0.5 ? shoes : vec3(0.85);
    albedo = mix(albedo, midsole, below(rest.z - sole_top, size));
    albedo = mix(albedo, 0.3 * shoe_trim + 0.02, below(rest.z - 0.007, size));
    return Paint(albedo, 0.3);
}
