// A basketball: eight pebbled panels between black channels.

#include "ball.glsl"

#ifdef FRAGMENT
#include "relief.glsl"

const vec3 LEATHER = vec3(0.52, 0.115, 0.026);
const float CHANNEL = 0.027;  // half its width, in radians

// Two great circles, and a loop round each end that swings towards the poles.
float to_channel(vec3 p) {
    float loop = abs(p.x) - 0.64 + 0.34 * (p.z * p.z - p.y * p.y);
    return min(min(abs(p.x), abs(p.y)), abs(loop) * inversesqrt(1.25 - p.x * p.x));
}

// The maker's mark, on one panel, which tells a half turn from none.
float stamp(vec3 p, float size) {
    vec2 at = vec2(p.x - 0.2, p.y - 0.7) / vec2(0.11, 0.16);
    float from_middle = length(at), edge = 8.0 * size;
    float chevron = band(at.x + 0.7 * abs(at.y) - 0.2, 0.2, edge) * below(from_middle - 0.8, edge);
    return step(0.0, p.z) * max(band(from_middle - 1.0, 0.09, edge), chevron);
}

void main() {
    vec3 p = normalize(on_ball);
    vec3 normal = normalize(facing);
    float size = length(fwidth(p)) * 0.7;
    float channel = band(to_channel(p), CHANNEL, size);
    vec3 albedo = LEATHER * (0.8 + 0.2 * ramp(0.0, 3.5 * CHANNEL, to_channel(p)));
    float gloss = 0.22;
#if FINISH > 0
    float pebble = noise(70.0 * p) * ramp(0.018, 0.006, size);
    albedo *= 1.0 + 0.3 * pebble + 0.12 * noise(5.0 * p);
    gloss += 0.15 * pebble;
    float sunk = ramp(2.2 * CHANNEL, 0.5 * CHANNEL, to_channel(p)) * ramp(0.06, 0.02, size);
    normal = embossed(normal, place, 0.0004 * pebble * (1.0 - sunk) - 0.0016 * sunk);
#endif
    albedo = mix(albedo, vec3(0.012), max(channel, 0.85 * stamp(p, size)));
    vec3 light = albedo * (diffuse(normal, vec4(1.0), 1.3) + 0.06)
               + 0.5 * highlight(normal, normalize(eye.xyz - place), vec4(1.0), gloss);
    pixel = vec4(developed(light), 1.0) * mirrored_share(place.z);
}
#endif
