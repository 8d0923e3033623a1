// Soccer's clothes. The figures are places on the shapes in models/athlete/soccer_garments.py.

// Trim fades with distance, so that a far player is a block of his team's colour.
vec3 trimmed(vec3 cloth, vec3 ink, float cover) {
    return mix(cloth, ink, min(cover, 1.0) * (1.0 - 0.6 * ramp(0.015, 0.04, size)));
}

Paint paint_soccer_shirt() {
    float over_shoulder = band(abs(rest.y + 0.012) - 0.011, 0.0055, size)
                        * step(1.84, abs(rest.x) + rest.z) * step(1.4, rest.z);
    float hems = below(from_hem() - 0.015, size);
    vec2 from_badge = rest.xz - vec2(-0.098, 1.548);
    float shield = max(abs(from_badge.x) + 0.7 * max(-from_badge.y, 0.0), from_badge.y) - 0.022;
    float badge = step(0.0, rest.y) * (band(shield, 0.0025, size) + below(shield + 0.011, size));
    vec3 cloth = trimmed(top, trim, hems + over_shoulder + badge);
    return Paint(printed(cloth) * knit(), CLOTH_GLOSS);
}

Paint paint_soccer_shorts() {
    vec3 ink = distance(top, bottom) > 0.1 ? top : trim;
    float stripes = step(0.14, abs(rest.x)) * band(abs(rest.y) - 0.011, 0.0055, size);
    return Paint(trimmed(bottom, ink, stripes) * knit(), CLOTH_GLOSS);
}

Paint paint_long_sock() {
    vec3 ink = distance(top, base_layer) > 0.1 ? top : trim;
    float hoops = band(abs(rest.z - 0.474) - 0.011, 0.0055, size);
    return Paint(trimmed(base_layer, ink, hoops) * knit(), 0.0);
}

Paint paint_boot() {
    float from_middle = abs(abs(rest.x) - 0.15);
    float slash = rest.z - 0.05 + 0.22 * (rest.y - 0.03);
    float flash = band(slash, max(0.011 - 0.1 * abs(rest.y - 0.03), 0.0), size)
                * step(0.02, from_middle);
    float laces = band(from_middle, 0.013, size) * band(rest.y - 0.085, 0.045, size)
                * band((fract(rest.y / 0.018) - 0.5) * 0.018, 0.004, size) * step(0.04, rest.z);
    vec3 albedo = mix(mix(shoes, shoe_trim, flash), 0.3 * shoes + 0.03, laces);
    vec2 from_stud = vec2(from_middle - 0.024, (fract(rest.y / 0.055) - 0.5) * 0.055);
    vec3 sole = mix(0.25 * shoes + 0.01, vec3(0.6), below(length(from_stud) - 0.008, size));
    return Paint(mix(albedo, sole, below(rest.z - 0.009, size)), 0.5);
}

Paint paint_glove() {
    float back = below(1.843 - abs(rest.x) - rest.z, size) * band(-marks.z - 0.125, 0.035, size);
    float strap = band(-marks.z - 0.03, 0.018, size);
    return Paint(mix(mix(vec3(0.88), top, back), vec3(0.02), strap), 0.2);
}

Paint paint_flag() {
    float level = marks.z * marks.w;
    vec3 cloth = mix(vec3(1.0, 0.85, 0.02), vec3(0.95, 0.06, 0.02), step(0.0, level));
    return Paint(level > 2.0 ? vec3(0.02) : cloth, 0.1);
}
