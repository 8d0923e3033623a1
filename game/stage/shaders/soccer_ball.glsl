// A soccer ball: twelve dark pentagons among twenty white hexagons.

#include "ball.glsl"

#ifdef FRAGMENT
#include "relief.glsl"

const float GOLDEN = 1.618034;
const float PENTAGON_PULL = 0.9737;  // makes every edge the same length
const float SEAM = 0.008;

// How near `p` is to the nearest of three panels, and to the next nearest.
vec2 nearest(vec3 to) {
    float most = max(to.x, max(to.y, to.z)), least = min(to.x, min(to.y, to.z));
    return vec2(most, to.x + to.y + to.z - most - least);
}

void main() {
    // The panels are the same in each eighth of the ball.
    vec3 p = abs(normalize(on_ball));
    float size = length(fwidth(on_ball)) * 0.7;
    float pentagon = PENTAGON_PULL * nearest((p.yzx + GOLDEN * p.zxy) / 1.902113).x;
    vec2 hexagon = nearest((GOLDEN * p.yzx + p.zxy / GOLDEN) / sqrt(3.0));
    float middle = (p.x + p.y + p.z) / sqrt(3.0);
    hexagon = nearest(vec3(hexagon, middle));
    float in_next_eighth = nearest((GOLDEN * p.yzx - p.zxy / GOLDEN) / sqrt(3.0)).x;
    float seam = band(hexagon.x - max(hexagon.y, in_next_eighth), SEAM, 0.7 * size);
    // Far away it is almost all white and has no dark side, so that the eye finds it.
    float far = ramp(0.08, 0.3, size);
    float dark = max(below(hexagon.x - pentagon, 0.65 * size), 0.5 * seam) * (1.0 - 0.7 * far);
    vec3 normal = normalize(facing);
#if FINISH > 0
    // Each panel swells between its seams.
    float to_seam = min(hexagon.x - max(hexagon.y, in_next_eighth), hexagon.x - pentagon);
    to_seam = max(to_seam, pentagon - hexagon.x);
    normal = embossed(normal, place, -0.0016 * exp(-30.0 * to_seam) * ramp(0.08, 0.02, size));
#endif
    vec3 light = mix(vec3(0.92), vec3(0.012, 0.016, 0.04), dark)
               * (diffuse(normal, vec4(1.0), 1.3) + 0.1 + 1.3 * far)
               + 0.4 * highlight(normal, normalize(eye.xyz - place), vec4(1.0), 0.6);
    pixel = vec4(developed(light), 1.0);
}
#endif
