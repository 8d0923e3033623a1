// The fine texture of skin, hair and cloth. The low preset has none, and pays for none.

#include "relief.glsl"

// 1 while features `across` metres wide can be seen, and 0 before they would sparkle.
float visible(float across) { return FINISH > 0 ? ramp(1.1 * across, 0.35 * across, size) : 0.0; }

// Smooth noise of about -0.5 to 0.5, with features one unit across.
float noise(vec3 at) {
#if FINISH > 0
    vec3 cell = floor(at), share = smoothstep(0.0, 1.0, at - cell);
    vec4 corners = dot(cell, vec3(1.0, 57.0, 113.0)) + vec4(0.0, 1.0, 57.0, 58.0);
    vec4 near = fract(corners * 0.1031), far = fract((corners + 113.0) * 0.1031);
    near *= near + 33.33;
    far *= far + 33.33;
    vec4 square = mix(fract(2.0 * near * near), fract(2.0 * far * far), share.z);
    vec2 edge = mix(square.xy, square.zw, share.y);
    return mix(edge.x, edge.y, share.x) - 0.5;
#else
    return 0.0;
#endif
}

// Noise over the body, askew so that its grid does not show.
float grain(float across) {
    const mat3 ASKEW = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    return noise(ASKEW * rest / across) * visible(across);
}

// A rounded ridge along a line, from 0 to 1.
float ridge(float offset, float half_width) {
    return ramp(half_width, 0.0, abs(offset)) * visible(1.5 * half_width);
}

// Parallel ridges `apart` metres from one to the next, from -1 to 1.
float ribs(float along, float apart) { return sin(2.0 * PI * along / apart) * visible(0.4 * apart); }
