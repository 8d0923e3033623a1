// Hair, on the scalp and on the shapes in models/athlete/hair.py. The two marks that follow the
// light are the height above the hairline and the distance from the skull.

uniform vec3 hair;

Paint under_headband(Paint head) {
    float height = rest.z - 1.921 - 0.2 * rest.y, cloth = extras.w * band(height, 0.015, size);
    relief += cloth * (0.0012 + 0.0003 * grain(0.0015));
    return Paint(mix(head.albedo, base_layer, cloth), head.gloss * (1.0 - cloth));
}

// Light and dark in the hair, about 0: tight curls, or strands that run from front to back.
float strands() {
    float round_head = 0.09 * atan(rest.x, max(rest.z - 1.8, 0.0) + 0.02);
    vec3 combed = vec3(round_head + 0.004 * grain(0.03), 0.07 * rest.y, 0.05 * rest.z);
    vec3 at = mix(combed, 0.45 * (rest + 0.6 * rest.yzx), grooming.w);
    return noise(at / 0.0011) * visible(0.0018) + noise(at / 0.0036) * visible(0.005);
}

// Short hair thins towards the ears and the nape, and at the hairline.
float scalp_cover(float streaks) {
    float temples = 0.012 * max(likeness[2].w, 0.0) * ramp(0.01, 0.045, abs(rest.x))
                  * ramp(0.02, 0.06, rest.y);
    float off_ear = max(ramp(0.003, 0.001, marks.w), step(1.905, rest.z));
    float cover = below(temples - marks.z - 0.004 * streaks, size + 0.006) * grooming.x * off_ear
                * mix(0.4, 1.0, ramp(1.85, 1.94, rest.z));
    return clamp(cover * (1.0 + 0.9 * grain(0.0009)), 0.0, 1.0);
}

Paint with_hair(Paint under, float cover, float streaks) {
    relief += 0.0008 * cover * cover * streaks;
    vec3 albedo = (hair + 0.003) * (1.0 + 1.1 * streaks);
    float gloss = mix(0.2, 0.07, grooming.w) * (1.0 + 0.9 * streaks);
    cover *= 2.0 - cover;
    return Paint(mix(under.albedo, albedo, cover), mix(under.gloss, gloss, cover));
}

// Where it is thin the scalp shows through, so that it has no edge.
Paint paint_hair() {
    float streaks = strands(), thick = ramp(0.0, 0.004, marks.w + 0.002 * streaks);
    Paint scalp = Paint(skin, SKIN_GLOSS);
    return under_headband(with_hair(scalp, max(scalp_cover(streaks), thick), streaks));
}
