// Clothes. The figures are places on the shapes in models/athlete/garments.py.

uniform vec3 top;
uniform vec3 trim;
uniform vec3 bottom;
uniform vec3 shoes;
uniform vec3 shoe_trim;
uniform vec2 pattern;  // 1 for a referee's stripes; which weave a soccer shirt has
uniform sampler2D lettering;
uniform vec3 print_area;  // its top and its size on the body, and the size of a texel, in m

const float WAIST = 1.155;
const float STRIPES = 0.0628;  // m from one of a referee's to the next
const float CLOTH_GLOSS = 0.13;

// The little holes of a mesh fabric.
float knit() {
    return 1.0 - 0.12 * ribs(rest.x + 0.6 * rest.y, 0.0052) * ribs(rest.z, 0.0052);
}

// Folds `depth` metres deep, one to each unit of `at`. The result is the shade in their hollows.
float folded(vec3 at, float depth) {
    float swell = noise(at), height = sqrt(swell * swell + 0.006) - 0.25;
    relief += 1.5 * depth * height * visible(0.03);
    return 1.0 + 34.0 * depth * height * visible(0.03);
}

// A top's folds slant as the chest twists, and bunch at the belly as it stoops.
float top_folds() {
    float on_trunk = ramp(0.25, 0.21, abs(rest.x)), loose = on_trunk * ramp(1.6, 1.36, rest.z);
    float slant = 1.6 * strain.x * (rest.z - 1.3);
    vec2 round_trunk = rest.xy + slant * vec2(rest.y, -rest.x) / (length(rest.xy) + 0.01);
    float bunched = (0.25 + 2.0 * max(strain.y * sign(rest.y), 0.0))
                  * band(rest.z - 1.23, 0.1, 0.2);
    return folded(vec3(13.0 * round_trunk, 2.6 * rest.z), loose * (0.006 + 0.012 * abs(strain.x)))
         * folded(rest * vec3(5.0, 5.0, 19.0), 0.006 * on_trunk * min(bunched, 1.2));
}

float sleeve_folds() {
    vec3 arm = in_arm();
    float gathered = ramp(0.22, 0.3, abs(rest.x)) * (0.4 + 0.6 * ramp(0.05, -0.03, arm.x));
    return folded(vec3(9.0 * arm.xy, 19.0 * arm.z + 11.0 * arm.x), 0.007 * gathered);
}

// They run down from the hip, and swing with the thigh.
float leg_folds() {
    float drop = 1.1 - rest.z, aside = abs(rest.x);
    vec3 hanging = vec3(rest.x, rest.y + 0.45 * strain.z * drop, 0.22 * rest.z);
    float in_lap = max(strain.z, 0.15) * band(drop - 0.15, 0.08, 0.12) * ramp(0.0, 0.06, rest.y);
    return folded(13.0 * hanging, 0.008 * ramp(0.0, 0.25, drop))
         * folded(vec3(5.0 * rest.xy, 22.0 * (rest.z - 0.6 * aside)), 0.009 * in_lap);
}

// A line of stitches, which pulls the cloth in.
float seam(float offset) {
    relief -= 0.0005 * ridge(offset, 0.004) * visible(0.002);
    return 1.0 - 0.2 * band(offset, 0.0008, size) * visible(0.008);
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
    vec4 ink = textureLod(lettering, uv, log2(size / print_area.z) - 0.7);
    return cloth * (1.0 - ink.a) + linear(ink.rgb) / max(ink.a, 0.01);
}

// How much of a pixel on the left thigh his number covers. `in_print` is its height on the chest.
float leg_number(float height, float in_print) {
    vec2 from_middle = vec2(-0.15 - rest.x, rest.z - height);
    vec2 uv = vec2(0.25, 1.0) + vec2(0.5, 1.0) * (from_middle + vec2(0.0, in_print - print_area.x))
            / print_area.y;
    float within = step(0.0, rest.y) * step(max(abs(from_middle.x), abs(from_middle.y)), 0.045);
    return FINISH > 0 ? within * textureLod(lettering, uv, log2(size / print_area.z) - 0.7).a : 0.0;
}

float from_hem() { return -max(marks.z, marks.w); }

Paint paint_jersey() {
    float trimmed = below(from_hem() - 0.012, size) + band(from_hem() - 0.019, 0.0017, size)
                  + side_panel(0.018) * step(rest.z, 1.47);
    float shade = knit() * top_folds() * seam(from_hem() - 0.013);
    return Paint(printed(mix(top, trim, min(trimmed, 1.0))) * shade, CLOTH_GLOSS);
}

Paint paint_shirt() {
    float x = abs(rest.x);
    float round_trunk = x + 0.45 * max(0.075 - abs(rest.y), 0.0) * step(rest.z, 1.55);
    float round_sleeve = 0.05 * atan(rest.y + 0.01, 0.7071 * (x + rest.z - 1.84));
    bool on_sleeve = x - 0.2 > 0.35 * max(1.5 - rest.z, 0.0);
    float offset = mod((on_sleeve ? round_sleeve : round_trunk) + STRIPES / 2.0, STRIPES)
                 - STRIPES / 2.0;
    float stripe = mix(band(offset, 0.25 * STRIPES, size), 0.5, ramp(0.01, 0.03, size));
    float trimmed = below(from_hem() - 0.016, size) + pattern.x * stripe;
    float shade = top_folds() * sleeve_folds();
    return Paint(printed(mix(top, trim, min(trimmed, 1.0))) * shade, 0.5 * CLOTH_GLOSS);
}

Paint paint_trousers() {
    return Paint(bottom * leg_folds(), 0.08 + 0.3 * step(WAIST - 0.035, rest.z));
}

Paint paint_shorts() {
    float waistband = below(WAIST - 0.042 - rest.z, size);
    float trimmed = side_panel(0.018 + 0.045 * (WAIST - rest.z)) * (1.0 - waistband)
                  + band(rest.z - WAIST + 0.021, 0.009, size) + below(rest.z - 0.635, size);
    float gathers = waistband * ribs(rest.x + rest.y, 0.012);
    relief += 0.0006 * gathers;
    vec3 cloth = mix(bottom, trim, min(trimmed, 1.0)) * leg_folds() * seam(rest.z - 0.637);
    return Paint(cloth * (knit() + 0.06 * gathers), 1.4 * CLOTH_GLOSS);
}

float sock_ribs() {
#if FINISH > 0
    float rib = ribs(0.04 * atan(abs(rest.x) - 0.145, rest.y + 0.02), PI * 0.002);
    relief += 0.0003 * rib;
    return 1.0 + 0.05 * rib;
#else
    return 1.0;
#endif
}

Paint paint_sock() {
    return Paint(mix(base_layer, trim, band(rest.z - 0.272, 0.005, size)) * sock_ribs(), 0.0);
}

Paint paint_shoe() {
    float from_middle = abs(abs(rest.x) - 0.15);
    float sole_top = 0.027 + 0.009 * ramp(0.1, -0.05, rest.y) + 0.01 * ramp(0.15, 0.23, rest.y);
    float slash = rest.z - 0.062 + 0.30 * (rest.y - 0.02);
    float flash = band(slash, max(0.013 - 0.09 * abs(rest.y + 0.01), 0.0), size)
                * step(0.02, from_middle);
    float collar = below(-marks.z - 0.012, size);
    float toe_cap = rest.y - 0.165 + 9.0 * from_middle * from_middle;
    float heel_cup = rest.y + 0.55 * (rest.z - 0.02);
    float panels = below(heel_cup, size) + 0.5 * below(-toe_cap, size);
    vec3 albedo = mix(shoes, shoe_trim, max(flash, collar)) * (1.0 - 0.22 * panels);
    albedo *= seam(toe_cap) * seam(heel_cup) * seam(from_middle - 0.024) * mix(knit(), 1.0, panels);
    float tongue = band(from_middle, 0.018, size) * band(rest.y - 0.075, 0.058, size)
                 * step(0.05, rest.z);
    float crossing = (rest.y - rest.z + 0.5 * from_middle) / 0.024;
    float lace = band((fract(crossing) - 0.5) * 0.024, 0.005, size);
    albedo = mix(albedo, mix(0.35 * shoes, shoe_trim, lace), tongue);
    relief += 0.001 * (tongue * lace + flash) + 0.002 * ridge(-marks.z - 0.006, 0.01)
            - 0.0012 * ridge(rest.z - sole_top, 0.003);
    vec3 midsole = pattern.x > 0.5 ? shoes : vec3(0.85);
    albedo = mix(albedo, midsole, below(rest.z - sole_top, size));
    vec3 tread = (0.3 * shoe_trim + 0.03) * (1.0 + 0.4 * ribs(rest.y + from_middle, 0.012));
    float outsole = below(rest.z - 0.007 - 0.016 * ramp(0.15, 0.24, rest.y), size);
    return Paint(mix(albedo, tread, outsole), 0.26);
}
