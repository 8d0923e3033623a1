// Carries the rest pose to the world: his own shape first, then his joints.

#include "skinning.glsl"
in vec3 flesh;  // from the bone of a limb to this point

const vec3 DOWN_ARM = vec3(0.7071, 0.0, -0.7071), OUT_OF_PALM = vec3(-0.7071, 0.0, -0.7071);
const vec3 MID_HEAD = vec3(0.0, 0.0, 1.89), WRIST = vec3(0.694, -0.01, 1.146);
const vec2 CLOSING = vec2(0.56, 1.38);  // radians at the knuckles

mat3x4 own_joint(int joint) { return joint_at(int(figure.x) + 3 * joint); }

// `side` is 1 for his right and -1 for his left.
mat3x4 side_joint(int right, float side) { return own_joint(right + (side < 0.0 ? TO_LEFT : 0)); }

// From 0 for an open hand, or one that grips a ball, to 1 for a fist.
float clenched(float side) {
    vec3 mirror = vec3(side, 1.0, 1.0);
    vec3 fingers = mat3(side_joint(HAND_JOINT, side))
                 * (mirror * DOWN_ARM * mat3(side_joint(FINGERS_JOINT, side)));
    float curl = atan(dot(fingers, mirror * OUT_OF_PALM), dot(fingers, mirror * DOWN_ARM));
    return clamp((curl - CLOSING.x) / (CLOSING.y - CLOSING.x), 0.0, 1.0);
}

// A man with a fist over his head is cheering.
float raised_fist(float side) {
#if FINISH > 0
    vec3 wrist = vec4(WRIST * vec3(side, 1.0, 1.0), 1.0) * side_joint(HAND_JOINT, side);
    float over_head = wrist.z - (vec4(MID_HEAD, 1.0) * own_joint(HEAD_JOINT)).z;
    return ramp(0.7, 0.95, clenched(side)) * ramp(-0.25, 0.0, over_head);
#else
    return 0.0;
#endif
}

#if CLOSES
in vec3 half_fist;
in vec3 half_fist_normal;
in vec3 fist;
in vec3 fist_normal;

// The other joints of the fingers, and the thumb, follow the knuckles.
void close_hand(inout Skinned at) {
    float share = clenched(sign(p3d_Vertex.x));
    vec2 parabola = share * vec2(4.0 - 4.0 * share, 2.0 * share - 1.0);
    at.place += parabola.x * half_fist + parabola.y * fist;
    at.normal += parabola.x * half_fist_normal + parabola.y * fist_normal;
}
#endif

// A blend of two rotations shrinks. Two of Newton's steps give the rotation nearest to it.
mat3 unshrunk(mat3 turn) {
    for (int step = 0; step < 2; step++) {
        mat3 cofactors = mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]),
                              cross(turn[0], turn[1]));
        turn = 0.5 * (turn + cofactors / max(dot(turn[0], cofactors[0]), 0.2));
    }
    return turn;
}

// Bones blend linearly, and flesh turns round them whole, so that no joint pinches as it bends.
Skinned posed(Skinned at) {
#if CLOSES
    close_hand(at);
#endif
    float on_head = dot(weights, vec4(equal(ivec4(joints), ivec4(HEAD_JOINT))));
    vec3 head_size = figure.w + 0.04 * vec3(0.4 + likeness[0].w, 0.0, 0.6 * likeness[0].y);
    at.place += figure.y * morph + on_head * (head_size - 1.0) * (at.place - MID_HEAD);
    mat3x4 blend = blend_of(int(figure.x));
#if FINISH > 0
    float scale = length(texelFetch(skinning, int(figure.x)).xyz);
    mat3 turn = unshrunk(mat3(blend) / scale);
    return Skinned(vec4(at.place - flesh, 1.0) * blend + scale * flesh * turn, at.normal * turn);
#else
    return Skinned(vec4(at.place, 1.0) * blend, vec4(at.normal, 0.0) * blend);
#endif
}

// What creases his clothes: the sines of his chest's twist and stoop, and of this thigh's lift.
vec3 strain_of() {
    mat3 pelvis = mat3(own_joint(PELVIS_JOINT));
    vec3 chest = pelvis * (vec3(0.0, 1.0, 0.0) * mat3(own_joint(CHEST_JOINT)));
    vec3 thigh = pelvis * (vec3(0.0, 0.0, -1.0) * mat3(side_joint(THIGH_JOINT, p3d_Vertex.x)));
    return vec3(chest.x, -chest.z, thigh.y) / dot(pelvis[0], pelvis[0]);
}
