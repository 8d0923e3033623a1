// The shadows that a figure and the ball throw on him.

uniform vec4 capsules[2 * CAPSULES];  // for each: its start and its joint, its end and its radius
uniform int capsule_count;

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

vec4 lamps_reaching(Skinned at) {
    vec3 place = at.place + 0.012 * normalize(at.normal);
    vec4 reaching = past(ball.xyz - place, ball.xyz - place, ball.w);
    // The count is not a constant, or the loop would be unrolled and take seconds to compile.
    for (int row = 0; row < 2 * capsule_count; row += 2) {
        vec4 start = capsules[row], stop = capsules[row + 1];
        mat3x4 bone = own_joint(int(start.w));
        reaching *= past(vec4(start.xyz, 1.0) * bone - place, vec4(stop.xyz, 1.0) * bone - place,
                         stop.w * length(bone[0].xyz));
    }
    return reaching;
}
