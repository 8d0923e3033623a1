// Skin, face and hair. The figures are places on the shapes in models/athlete/head.py.

uniform vec3 skin;
uniform vec3 hair;
uniform vec3 grooming;  // how much hair covers the scalp; the beard; 1 if it is a goatee
uniform vec3 base_layer;
uniform vec4 extras;  // the side of a sleeve and of a wristband; 1 for tights; 1 for a headband

const float SKIN_GLOSS = 0.40;

// Specks `grain` metres across, about 0; they fade out before they would sparkle.
float speckle(vec3 at, float grain) {
#if FINISH > 0
    vec3 cell = fract(floor(at / grain) * vec3(0.1031, 0.1130, 0.0973));
    cell += dot(cell, cell.yzx + 19.19);
    return (fract((cell.x + cell.y) * cell.z) - 0.5) * (1.0 - ramp(0.5, 2.0, size / grain));
#else
    return 0.0;
#endif
}

Paint paint_skin() {
    float x = abs(rest.x);
    float side = sign(rest.x);
    float down_arm = 0.7071 * (x - 0.22 - rest.z + 1.62);
    float under_arm = 0.7071 * (0.22 - x - rest.z + 1.62);
    float on_arm = step(0.9, rest.z) * step(0.25, x);
    float palm = on_arm * ramp(0.67, 0.70, down_arm) * ramp(0.002, 0.016, under_arm);
    vec3 albedo = mix(skin, vec3(0.55, 0.30, 0.20), 0.5 * palm);
    float sleeve = step(0.5, side * extras.x) * band(down_arm - 0.385, 0.225, size);
    float wristband = step(0.5, side * extras.y) * band(down_arm - 0.605, 0.03, size);
    float cloth = on_arm * max(sleeve, wristband) + extras.z * band(rest.z - 0.54, 0.3, size);
    return Paint(mix(albedo, base_layer, cloth), mix(SKIN_GLOSS, 0.15, cloth));
}

float headband() { return extras.w * band(rest.z - 1.921 - 0.2 * rest.y, 0.016, size); }

float beard(vec3 p) {
    float soft = 0.004 + size;
    float cheek_line = 1.822 + 0.055 * ramp(0.052, 0.078, p.x) + 0.1 * p.x;
    float jaw = below(p.z - cheek_line, 3.0 * soft) * below(0.010 - p.y, 3.0 * soft);
    float chin = below(length((p.xz - vec2(0.0, 1.790)) * vec2(1.0, 0.8)) - 0.032, 2.0 * soft);
    float grown = mix(jaw, chin * step(0.03, p.y), grooming.z)
                * below(1.782 - 0.42 * p.y - p.z, 0.012);
    float round_mouth = length((p.xz - vec2(0.0, 1.808)) / vec2(0.027, 0.0135));
    float moustache = band(p.z - 1.8265 + 11.0 * p.x * p.x, 0.0042, 0.6 * soft)
                    * below(p.x - 0.029, soft) * step(0.07, p.y);
    return max(grown * ramp(0.9, 1.3, round_mouth), moustache) * grooming.y;
}

Paint paint_eye(Paint under, vec3 p) {
    vec2 q = p.xz - vec2(0.033, 1.8795);
    q.y -= 0.05 * q.x;
    float arch = 1.0 - q.x * q.x / (0.0145 * 0.0145);
    float upper = q.y - 0.0052 * arch, lower = -q.y - 0.0038 * arch;
    float open = below(max(upper, lower), size);
    float from_pupil = length(q - vec2(-0.0005, 0.0012));
    vec3 iris = (0.012 + 0.5 * hair) * (0.25 + 0.75 * below(0.0024 - from_pupil, size));
    vec3 eyeball = mix(vec3(0.50, 0.43, 0.38), iris, below(from_pupil - 0.0060, size));
    eyeball *= 0.45 + 0.55 * ramp(0.0, 0.004, -upper);
    eyeball += 0.8 * band(length(q - vec2(0.0016 * sign(rest.x), 0.0026)), 0.0009, size);
    float span = ramp(-0.35, 0.1, arch);
    vec3 albedo = under.albedo * (1.0 - 0.25 * ramp(0.022, 0.008, length(q * vec2(0.8, 1.3))));
    albedo *= 1.0 - 0.35 * span * band(upper - 0.0036, 0.0006, size + 0.001);
    albedo = mix(albedo, eyeball, open);
    albedo *= 1.0 - 0.88 * span * band(upper - 0.0002, 0.0008, size + 0.0004);
    return Paint(albedo, under.gloss * (0.4 + 0.6 * ramp(0.01, 0.025, length(q))));
}

Paint paint_face(Paint under, vec3 p) {
    Paint face = paint_eye(under, p);
    float along_brow = (p.x - 0.011) / 0.046;
    float brow_line = 1.8945 + 0.017 * along_brow - 0.0155 * along_brow * along_brow;
    float brow = band(p.z - brow_line, 0.0040 - 0.0022 * along_brow, size + 0.002)
               * band(along_brow - 0.5, 0.5, 0.15);
    face.albedo = mix(face.albedo, 0.7 * hair, brow * (0.88 + 0.3 * speckle(rest, 0.0008)));
    float across_mouth = 1.0 - p.x * p.x / (0.026 * 0.026);
    float parting = p.z - 1.8122 + 0.0008 * across_mouth;
    float bow = 0.0072 - 0.0014 * ramp(0.005, 0.0, p.x);
    float off_lips = max(parting - bow * across_mouth, -parting - 0.0098 * across_mouth);
    vec3 lips = skin * vec3(0.80, 0.56, 0.60) * (parting > 0.0 ? 0.8 : 1.1);
    face.albedo = mix(face.albedo, lips, below(off_lips, size + 0.002));
    float gap = band(parting, 0.0006, size + 0.0008) * ramp(-0.15, 0.1, across_mouth);
    face.albedo *= 1.0 - 0.8 * gap;
    float nostril = length((p - vec3(0.0095, 0.106, 1.8372)) / vec3(0.0052, 0.0065, 0.0035));
    face.albedo *= 0.25 + 0.75 * ramp(0.6, 1.2, nostril);
    return face;
}

Paint paint_head() {
    vec3 p = vec3(abs(rest.x), rest.yz);
    float flush = ramp(0.04, 0.0, length(p - vec3(0.04, 0.085, 1.848)));
    Paint head = Paint(skin * (1.0 - flush * vec3(0.0, 0.13, 0.12)), SKIN_GLOSS);
    float bristle = 1.0 + 0.7 * speckle(rest, 0.0009);
    float off_ear = max(below(p.x - 0.0765, 0.002), step(1.903, p.z));
    // Short hair fades towards the ears and the nape.
    float scalp = below(-marks.z, size + 0.003) * grooming.x * off_ear
                * mix(0.45, 1.0, ramp(1.85, 1.94, p.z));
    float cover = clamp(max(scalp, 0.93 * beard(p)) * bristle, 0.0, 1.0);
    head = Paint(mix(head.albedo, hair, cover * (2.0 - cover)), mix(head.gloss, 0.08, cover));
    if (p.y > 0.055) head = paint_face(head, p);
    return Paint(mix(head.albedo, base_layer, headband()), head.gloss * (1.0 - headband()));
}

Paint paint_hair() {
    vec3 albedo = hair * (1.0 + 1.1 * speckle(rest * vec3(1.0, 0.3, 0.6), 0.001));
    return Paint(mix(albedo, base_layer, headband()), 0.1);
}
