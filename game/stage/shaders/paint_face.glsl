// The face. The figures are places on the right half of the head in models/athlete/head.py.

uniform vec3 iris;

// `q` is from the middle of the eye, and `under_lid` how far below the upper lid.
vec3 eyeball(vec2 q, float under_lid) {
    vec2 from_pupil = q - vec2(-0.0004, 0.0011) - 0.011 * look.xy * vec2(sign(rest.x), 1.0);
    float out_by = length(from_pupil);
    vec3 ring = iris * (1.0 + 0.8 * grain(0.0007) - 90.0 * from_pupil.y)
              * ramp(0.0072, 0.0042, out_by);
    vec3 white = mix(vec3(0.60, 0.54, 0.49), vec3(0.45, 0.22, 0.19), ramp(0.008, 0.015, abs(q.x)));
    vec3 albedo = mix(white, ring * below(0.0022 - out_by, size), below(out_by - 0.0062, size));
    albedo *= 0.35 + 0.65 * ramp(0.0, 0.004, under_lid);
    return albedo + 0.9 * band(length(from_pupil - vec2(0.002 * sign(rest.x), 0.0014)), 7e-4, size);
}

Paint paint_eye(Paint under, vec3 p) {
    vec2 q = p.xz - vec2(0.033, 1.8795);
    q.y -= (0.05 + 0.04 * likeness[2].z) * q.x;
    float arch = 1.0 - q.x * q.x / (0.0148 * 0.0148), span = ramp(-0.35, 0.1, arch);
    float wide = (0.0053 + 0.0012 * likeness[2].x) * (1.0 - 14.0 * q.x);
    float lid = mix(wide + 0.005 * look.y, -0.0038, look.z);
    float upper = q.y - lid * arch, lower = -q.y - 0.0038 * arch;
    float open = below(max(upper, lower), size) * step(0.0, arch) * (1.0 - look.z * look.z);
    float fold = span * band(q.y - wide * arch - 0.0034, 0.0006, size + 0.0012);
    float bag = span * ridge(lower - 0.0048, 0.0022);
    vec3 albedo = under.albedo * (1.0 - 0.35 * fold - 0.1 * bag);
    albedo *= 1.0 - vec3(0.24, 0.3, 0.26) * ramp(0.024, 0.008, length(q * vec2(0.8, 1.3)));
    albedo = mix(albedo, eyeball(q, -upper), open);
    albedo *= 1.0 - 0.9 * span * band(upper - 0.0002, 0.0008, size + 0.0004);
    albedo *= 1.0 - 0.35 * span * band(lower - 0.0005, 0.0004, size + 0.0006);
    relief += 0.0005 * span * ridge(lower - 0.0016, 0.002) - 0.0003 * (fold + bag);
    return Paint(albedo, under.gloss * (0.4 + 0.6 * ramp(0.01, 0.025, length(q))));
}

float brow_at(vec3 p) {
    float along = (p.x - 0.010) / 0.048;
    float line = 1.8938 + (0.016 + 0.004 * likeness[2].z) * along - 0.0155 * along * along;
    float hairs = noise(vec3(p.x - (p.z - line) * (0.4 + 3.0 * along), 0.0, 0.0) / 0.0009)
                * visible(0.001);
    float half_width = (0.0042 - 0.0024 * along * along) * (1.0 + 0.35 * likeness[2].y);
    return band(p.z - line, half_width + 0.001 * hairs, size + 0.0025)
         * band(along - 0.5, 0.5, 0.2) * min(0.9 + 0.4 * hairs, 1.0);
}

// He breathes through his mouth, which shows the edge of his teeth.
Paint paint_mouth(Paint face, vec3 p) {
    float across = 1.0 - p.x * p.x / (0.026 * 0.026), parting = p.z - 1.8122 + 0.0008 * across;
    float bow = 0.0072 - 0.0014 * ramp(0.005, 0.0, p.x);
    float parted = 0.0052 * look.w * sqrt(max(1.2 * across - 0.2, 0.0));
    float off_lips = max(parting - bow * across, -parting - 0.0098 * across - 0.7 * parted);
    float on_lips = below(off_lips, size + 0.0025);
    float lines = noise(vec3(rest.x / 0.0012, p.z / 0.008, 0.0)) * visible(0.0012);
    vec3 lips = skin * vec3(0.80, 0.60, 0.64) * (parting > 0.0 ? 0.78 : 1.08);
    face.albedo = mix(face.albedo, lips * (1.0 + 0.15 * lines), on_lips);
    float gap = band(parting + 0.65 * parted, 0.0006 + parted, size + 0.0008)
              * ramp(-0.15, 0.1, across);
    float teeth = band(parting, 0.45 * parted, size + 0.0004) * across
                * (0.9 + 0.1 * ribs(p.x - 0.002, 0.008));
    relief += 0.0001 * on_lips * lines;
    return Paint(mix(face.albedo, 0.08 * lips + 0.5 * teeth, 0.97 * gap), face.gloss * (1.0 - gap));
}

// From nose to mouth, down the upper lip, under the lower one, and across the forehead.
float furrows(vec3 p) {
    float down = 1.846 - p.z;
    float smile = ridge(p.x - 0.021 - 0.75 * down + 9.0 * down * down, 0.005)
                * band(down - 0.015, 0.016, 0.016);
    float philtrum = ridge(p.x, 0.0045) * band(p.z - 1.827, 0.006, 0.005);
    float chin = ridge(p.z - 1.7945 + 9.0 * p.x * p.x, 0.005) * ramp(0.024, 0.008, p.x);
    float forehead = ribs(p.z + 1.5 * p.x * p.x, 0.011) * band(p.z - 1.925, 0.012, 0.012);
    return smile + 0.8 * philtrum + chin + 0.08 * forehead * ramp(0.055, 0.03, p.x);
}

Paint paint_face(Paint under, vec3 p) {
    Paint face = paint_mouth(paint_eye(under, p), p);
    float brow = brow_at(p), hollow = furrows(p);
    float nostril = length((p - vec3(0.0095, 0.106, 1.8372)) / vec3(0.0052, 0.0065, 0.0035));
    relief -= 0.0007 * hollow;
    face.albedo *= (0.2 + 0.8 * ramp(0.6, 1.25, nostril)) * (1.0 - 0.09 * hollow);
    return Paint(mix(face.albedo, 0.35 * min(hair, skin), brow), face.gloss * (1.0 - 0.8 * brow));
}

// The shade in its bowl, and under its rim.
float in_ear(vec3 p) {
    float bowl = ramp(1.3, 0.3, length((p.yz - vec2(-0.001, 1.867)) / vec2(0.006, 0.008)));
    float rim = length(vec2(p.y + 0.0085 + 0.25 * (p.z - 1.876), p.z - 1.876) / vec2(0.012, 0.018));
    float under_rim = ramp(0.3, 0.0, abs(rim - 0.9)) * ramp(1.86, 1.875, p.z);
    return ramp(0.071, 0.074, p.x) * (bowl + 0.6 * under_rim);
}

Paint paint_head() {
    vec3 p = vec3(abs(rest.x), rest.yz);
    Paint head = bare();
    float flush = ramp(0.04, 0.0, length(p - vec3(0.045, 0.08, 1.848)))
                + ramp(0.022, 0.0, length(p - vec3(0.0, 0.118, 1.848))) + ramp(0.075, 0.085, p.x);
    float streaks = strands(), bristle = grain(0.0009), whiskers = beard_at(p, 0.004 + size);
    // Even a shaved jaw is darker and cooler than the cheek.
    head.albedo *= (1.0 - flush * vec3(0.0, 0.14, 0.13))
                 * (1.0 - whiskers * vec3(0.13, 0.09, 0.05));
    head.albedo *= 1.0 - vec3(0.5, 0.6, 0.6) * in_ear(p);
    float beard = whiskers * grooming.y;
    beard = clamp(beard * (0.9 + (1.9 - 1.5 * beard) * bristle), 0.0, 1.0);
    head = with_hair(head, scalp_cover(streaks), streaks);
    head = with_hair(head, beard * (0.4 + 0.6 * beard), bristle + 0.7 * grain(0.003));
    if (p.y > 0.055) head = paint_face(head, p);
    return under_headband(head);
}
