// Skin. The figures are places on the shapes in models/athlete/body.py.

uniform vec3 skin;
uniform vec3 base_layer;
uniform vec4 extras;  // the side of a sleeve and of a wristband; 1 for tights; 1 for a headband

const float SKIN_GLOSS = 0.42;
const vec3 PALM = vec3(0.55, 0.30, 0.21);

// No skin is one colour, or equally wet all over.
Paint bare() {
    float blotches = grain(0.03), pores = grain(0.0016);
    relief += 0.00007 * pores + 0.0005 * blotches;
    return Paint(skin * (1.0 + blotches * vec3(0.06, 0.13, 0.15) + 0.07 * pores),
                 SKIN_GLOSS + 0.14 * blotches + 0.08 * pores);
}

// Out of the back of the hand, forward, and down the arm.
vec3 in_arm() {
    vec2 offset = 0.7071 * vec2(abs(rest.x) - 0.22, rest.z - 1.62);
    return vec3(offset.x + offset.y, rest.y + 0.01, offset.x - offset.y);
}

// The hollows between muscles, from 0 to 1. They are too fine for the mesh.
float sinews(vec3 arm, float on_arm) {
    float under_deltoid = ridge(arm.z - 0.085 - 1.25 * arm.x + 0.5 * abs(arm.y), 0.02)
                        * ramp(-0.02, 0.02, arm.x);
    float beside_biceps = ridge(arm.y - 0.002, 0.016) * band(arm.z - 0.25, 0.06, 0.08);
    float forearm = ridge(arm.y + 0.02 - 0.13 * (arm.z - 0.4), 0.011)
                  * band(arm.z - 0.5, 0.08, 0.1);
    vec2 knee = vec2(abs(rest.x) - 0.125, rest.z - 0.574);
    float round_kneecap = ridge(length(knee * vec2(1.0, 0.8)) - 0.034, 0.014) * step(0.02, rest.y);
    float quadriceps = ridge(knee.x - 0.003, 0.016) * band(knee.y - 0.11, 0.04, 0.06);
    return on_arm * (under_deltoid + beside_biceps + 0.6 * forearm) + 0.7 * round_kneecap
         + quadriceps;
}

Paint paint_skin() {
    Paint body = bare();
    vec3 arm = in_arm();
    float side = sign(rest.x), on_arm = step(0.9, rest.z) * step(0.25, abs(rest.x));
    float palm = on_arm * ramp(0.67, 0.70, arm.z) * ramp(-0.002, -0.016, arm.x);
    float hollow = sinews(arm, on_arm) * ramp(0.25, 0.29, abs(rest.x) + step(rest.z, 0.9));
    body.albedo = mix(body.albedo, PALM, 0.5 * palm) * (1.0 - hollow * vec3(0.07, 0.1, 0.1));
    float sleeve = step(0.5, side * extras.x) * band(arm.z - 0.385, 0.225, size);
    float wristband = step(0.5, side * extras.y) * band(arm.z - 0.605, 0.03, size);
    float cloth = on_arm * max(sleeve, wristband) + extras.z * band(rest.z - 0.54, 0.3, size);
    relief += 0.0012 * (cloth - hollow);
    return Paint(mix(body.albedo, base_layer, cloth), mix(body.gloss, 0.15, cloth));
}

// For the finger whose knuckle is at `root`, with its tip at `tip`: its nail, and its creases.
vec2 finger_marks(vec3 arm, vec2 root, vec2 tip, float back) {
    vec2 span = tip - root, from_root = arm.yz - root;
    float along = dot(from_root, span) / dot(span, span);
    float aside = length(from_root - along * span), reach = length(span);
    float nail = below(length(vec2(aside, 0.75 * (along - 0.99) * reach)) - 0.0058, size);
    float creases = ridge((along - 0.5) * reach, 0.003) + ridge((along - 0.79) * reach, 0.002);
    return vec2(nail * step(back, arm.x), creases * step(aside, 0.011));
}

Paint paint_hand() {
    Paint hand = paint_skin();
    vec3 arm = in_arm();
    vec2 seen = finger_marks(arm, vec2(0.034, 0.780), vec2(0.052, 0.873), -0.019)
              + finger_marks(arm, vec2(0.011, 0.784), vec2(0.015, 0.884), -0.019)
              + finger_marks(arm, vec2(-0.012, 0.780), vec2(-0.022, 0.874), -0.019)
              + finger_marks(arm, vec2(-0.034, 0.771), vec2(-0.057, 0.847), -0.019);
    float tendons = ribs(arm.y / (arm.z - 0.6) * 0.18 - 0.005, 0.023) * step(0.005, arm.x)
                  * band(arm.z - 0.755, 0.03, 0.04);
    relief += 0.0005 * tendons - 0.0003 * seen.y;
    hand.albedo = mix(hand.albedo * (1.0 - 0.2 * seen.y), 0.5 * skin + 0.6 * PALM, seen.x);
    return Paint(hand.albedo, hand.gloss + 0.2 * seen.x);
}
