// The fine texture of skin, hair and cloth. The low preset has none, and pays for none.

#include "relief.glsl"

// 1 while features `across` metres wide can be seen, and 0 before they would sparkle.
float visible(float across) { return FINISH > 0 ? ramp(1.1 * across, 0.35 * across, size) : 0.0; }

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
float ribs(float along, float apart) {
    return sin(2.0 * PI * along / apart) * visible(0.4 * apart);
}
