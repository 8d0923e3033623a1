// Soccer's clothes. The figures are places on the shapes in models/athlete/soccer_garments.py.

// Trim fades with distance, so that a far player is a block of his team's colour.
vec3 trimmed(vec3 cloth, vec3 ink, float cover) {
    return mix(cloth, ink, min(cover, 1.0) * (1.0 - 0.6 * ramp(0.015, 0.04, size)));
}

// Stripes, hoops or chevrons in the shirt's own colour, which show only from near.
float weave() {
    float along = pattern.y < 1.5 ? rest.x + 0.015 : rest.z - (pattern.y - 2.0) * 0.6 * abs(rest.x);
    float stripe = band(mod(along, 0.06) - 0.03, 0.015, size) - 0.5;
    return 1.0 - 0.13 * stripe * min(pattern.y, 1.0) * step(abs(rest.x), 0.205) * visible(0.02);
}

Paint paint_soccer_shirt() {
    float over_shoulder = band(abs(rest.y + 0.012) - 0.011, 0.0055, size)
                        * step(1.84, abs(rest.x) + rest.z) * step(1.4, rest.z);
    float hems = below(from_hem() - 0.015, size);
    vec2 from_badge = rest.xz - vec2(-0.098, 1.548);
    float shield = max(abs(from_badge.x) + 0.7 * max(-from_badge.y, 0.0), from_badge.y) - 0.022;
    float badge = step(0.0, rest.y) * (band(shield, 0.0025, size) + below(shield + 0.011, size));
    vec3 cloth = trimmed(top, trim, hems + over_shoulder + badge);
    float raglan = rest.z - 1.8 + 1.5 * min(abs(rest.x), 0.24);
    float shade = knit() * top_folds() * sleeve_folds() * seam(from_hem() - 0.016)
                * seam(rest.z - 1.066 + step(0.3, abs(rest.x)))
                * seam(raglan + step(0.215, abs(rest.x)));
    return Paint(printed(cloth * weave()) * shade, CLOTH_GLOSS);
}

Paint paint_soccer_shorts() {
    vec3 ink = distance(top, bottom) > 0.1 ? top : trim;
    float stripes = step(0.14, abs(rest.x)) * band(abs(rest.y) - 0.011, 0.0055, size);
    vec3 cloth = trimmed(bottom, ink, stripes + leg_number(0.775, 1.53));
    return Paint(cloth * leg_folds() * seam(rest.z - 0.724), CLOTH_GLOSS);
}

Paint paint_long_sock() {
    vec3 ink = distance(top, base_layer) > 0.1 ? top : trim;
    float hoops = band(abs(rest.z - 0.474) - 0.011, 0.0055, size);
    return Paint(trimmed(base_layer, ink, hoops) * sock_ribs() * seam(rest.z - 0.45), 0.0);
}

Paint paint_boot() {
    float from_middle = abs(abs(rest.x) - 0.15);
    float slash = rest.z - 0.05 + 0.22 * (rest.y - 0.03);
    float flash = band(slash, max(0.011 - 0.1 * abs(rest.y - 0.03), 0.0), size)
                * step(0.02, from_middle);
    float laces = band(from_middle, 0.013, size) * band(rest.y - 0.085, 0.045, size)
                * band((fract(rest.y / 0.018) - 0.5) * 0.018, 0.004, size) * step(0.04, rest.z);
    vec3 albedo = mix(mix(shoes, shoe_trim, flash), 0.3 * shoes + 0.03, laces);
    albedo *= seam(rest.y + 0.6 * (rest.z - 0.03)) * seam(from_middle - 0.018);
    relief += 0.0008 * laces + 0.0002 * ribs(rest.y + from_middle, 0.008) * step(0.12, rest.y);
    vec3 sole = mix(0.25 * shoes + 0.01, vec3(0.5), below(rest.z - 0.006, size));
    return Paint(mix(albedo, sole, below(rest.z - 0.017, size)), 0.45);
}

// White latex, with his shirt's colour across the back and padding along the fingers.
Paint paint_glove() {
    vec3 arm = in_arm();
    float back = below(-0.002 - arm.x - 0.25 * max(arm.z - 0.81, 0.0), size);
    float pads = back * ramp(0.76, 0.78, arm.z) * ribs(arm.z, 0.02);
    float flash = band(arm.z - 0.735 - 0.6 * abs(arm.y), 0.02, size);
    float strap = band(-marks.z - 0.03, 0.018, size);
    relief += 0.0007 * pads + 0.001 * strap;
    vec3 albedo = mix(vec3(0.85), top, back * flash) * (1.0 + 0.08 * pads);
    return Paint(mix(albedo, vec3(0.02), strap), 0.2);
}

Paint paint_flag() {
    float level = marks.z * marks.w;
    vec3 cloth = mix(vec3(1.0, 0.85, 0.02), vec3(0.95, 0.06, 0.02), step(0.0, level));
    return Paint(level > 2.0 ? vec3(0.02) : cloth, 0.1);
}
