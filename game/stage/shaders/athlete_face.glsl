// One man's face from the common one. Paint is laid on before this, so it moves with the features.
// Places are on the right half of the head in models/athlete/head.py.

uniform vec4 likeness[3];  // as models/athlete/looks.py lists them
uniform vec4 grooming;  // how much hair covers the scalp; the beard; 1 if a goatee; 1 if curly

// How thickly a beard could grow at `p`; its edge is `soft` metres wide.
float beard_at(vec3 p, float soft) {
    float cheek_line = 1.818 + 0.058 * ramp(0.050, 0.078, p.x) + 0.1 * p.x;
    float jaw = below(p.z - cheek_line, 4.0 * soft) * below(0.010 - p.y, 3.0 * soft);
    float chin = below(length((p.xz - vec2(0.0, 1.790)) * vec2(1.0, 0.8)) - 0.031, 3.0 * soft);
    float grown = mix(jaw, chin * step(0.03, p.y), grooming.z)
                * below(1.784 - 0.42 * p.y - p.z, 0.016);
    float round_mouth = length((p.xz - vec2(0.0, 1.808)) / vec2(0.027, 0.0135));
    float moustache = band(p.z - 1.8262 + 11.0 * p.x * p.x, 0.0044, soft)
                    * below(p.x - 0.029, 1.5 * soft) * step(0.07, p.y);
    return max(grown * ramp(0.85, 1.4, round_mouth), moustache);
}

#ifdef VERTEX
float around(vec3 p, vec3 centre, vec3 radii) {
    vec3 offset = (p - centre) / radii;
    return exp(-dot(offset, offset));
}

vec3 reshaped(vec3 point, vec3 outward, float broad, float gape) {
    vec3 p = vec3(abs(point.x), point.yz);
    vec4 bones = likeness[0], places = likeness[1];
    float x = p.x, lips = p.z - 1.811;
    vec3 moved = around(p, vec3(0.0, 0.11, 1.846), vec3(0.03, 0.02, 0.018))
               * (broad * vec3(0.42 * x, -0.003, 0.0) + bones.z * vec3(0.0, 0.003, -0.0035));
    moved.y += around(p, vec3(0.0, 0.1, 1.87), vec3(0.012, 0.02, 0.016))
             * (0.0025 * bones.z - 0.0015 * broad);
    moved += around(p, vec3(0.0, 0.1, 1.811), vec3(0.035, 0.025, 0.015))
           * (broad * vec3(0.0, 0.002, 0.42 * lips) + vec3((0.04 + 0.14 * places.y) * x, 0.0, 0.0));
    moved.x += around(p, vec3(0.0, 0.04, 1.795), vec3(0.2, 0.07, 0.03))
             * x * (0.11 * bones.x + 0.03 * figure.y);
    moved += around(p, vec3(0.0, 0.09, 1.768), vec3(0.05, 0.05, 0.024))
           * bones.y * vec3(0.0, 0.004, -0.004);
    moved += around(p, vec3(0.056, 0.06, 1.832), vec3(0.026, 0.04, 0.024))
           * bones.w * vec3(0.004, 0.002, 0.0);
    moved.x += around(p, vec3(0.035, 0.085, 1.884), vec3(0.022, 0.04, 0.022)) * 0.0028 * places.x;
    moved.x += ramp(0.074, 0.088, x) * ramp(1.915, 1.9, p.z) * 0.003 * (places.z + 0.6);
    moved.z += around(p, vec3(0.03, 0.09, 1.902), vec3(0.04, 0.03, 0.012)) * 0.003 * places.w;
    // The jaw drops, and the corners of the mouth go up.
    moved.z -= gape * 0.009 * ramp(1.817, 1.803, p.z) * ramp(0.0, 0.08, p.y);
    moved += gape * around(p, vec3(0.028, 0.088, 1.814), vec3(0.014, 0.03, 0.018))
           * vec3(0.003, -0.001, 0.005);
    moved.x *= sign(point.x);
    moved += outward * 0.006 * ramp(0.5, 1.0, grooming.y) * beard_at(p, 0.006)
           * ramp(1.85, 1.79, p.z);
    return point + moved * ramp(1.775, 1.8, p.z + 0.42 * p.y);  // the neck stays where it is
}

// Where his eyes point, to his right and up, and how far his lids have closed and his mouth opened.
// `joy` is from 0 to 1.
vec4 expression(mat3x4 head, float joy) {
    vec3 to_ball = normalize(mat3(head) * (ball.xyz - vec4(0.0, 0.08, 1.88, 1.0) * head));
    vec2 gaze = clamp(to_ball.xz, vec2(-0.45, -0.25), vec2(0.45, 0.2)) * ramp(0.0, 0.5, to_ball.y);
    float own_time = clocks.x + 0.37 * figure.x;
    float since_blink = mod(own_time + 0.9 * sin(0.6 * own_time), 3.7);
    float blink = ramp(0.0, 0.07, since_blink) * ramp(0.24, 0.09, since_blink);
    float breath = ramp(-0.9, 0.6, sin(2.9 * own_time) + 0.6 * sin(0.23 * own_time));
    return vec4(gaze, max(blink, 0.2 * joy), mix(0.2 * breath, 1.0, joy));
}
#endif
