// The shadows that a figure and the ball throw on him. Each is a capsule a little thinner than
// the flesh, so that a limb does not shade its own lit side.

// How much of each lamp gets past a capsule, whose ends are given from the point that is lit.
vec4 past(vec3 start, vec3 stop, float radius) {
    vec3 span = stop - start;
    vec4 to_start = towards_lamps(start), along = towards_lamps(span);
    vec4 share = (to_start * along - dot(start, span)) / (dot(span, span) - along * along + 1e-5);
    share = clamp(share, 0.0, 1.0);
    vec4 reach = to_start + share * along;
    vec4 squared = dot(start, start) + share * (2.0 * dot(start, span) + share * dot(span, span));
    vec4 miss = sqrt(max(squared - reach * reach, 0.0));
    vec4 blur = 0.014 + 0.07 * abs(reach);
    vec4 hidden = smoothstep(-1.0, 1.0, (radius - miss) / blur);
    return 1.0 - hidden * smoothstep(0.5, 1.1, reach / radius);
}

vec4 past_bone(vec3 place, int joint, vec3 start, vec3 stop, float radius) {
    mat3x4 bone = own_joint(joint);
    return past(vec4(start, 1.0) * bone - place, vec4(stop, 1.0) * bone - place,
                radius * length(bone[0].xyz));
}

vec4 past_limbs(vec3 place, int offset, float side) {
    vec3 mirror = vec3(side, 1.0, 1.0), shoulder = vec3(0.22, -0.01, 1.62) * mirror;
    vec3 down = DOWN_ARM * mirror, elbow = shoulder + 0.365 * down;
    return past_bone(place, UPPER_ARM_JOINT + offset, shoulder + 0.06 * down, elbow, 0.042)
         * past_bone(place, FOREARM_JOINT + offset, elbow, elbow + 0.28 * down, 0.03)
         * past_bone(place, THIGH_JOINT + offset, vec3(0.11, 0.0, 0.95) * mirror,
                     vec3(0.125, 0.01, 0.66) * mirror, 0.075);
}

vec4 lamps_reaching(Skinned at) {
    vec3 place = at.place + 0.012 * normalize(at.normal);
    return past_limbs(place, 0, 1.0) * past_limbs(place, TO_LEFT, -1.0)
         * past_bone(place, HEAD_JOINT, vec3(0.0, 0.035, 1.82), vec3(0.0, -0.01, 1.92), 0.066)
         * past_bone(place, CHEST_JOINT, vec3(-0.07, -0.01, 1.53), vec3(0.07, -0.01, 1.53), 0.11)
         * past_bone(place, PELVIS_JOINT, vec3(0.0, 0.0, 1.02), vec3(0.0, 0.0, 1.3), 0.105)
         * past(ball.xyz - place, ball.xyz - place, ball.w);
}
