// The cords of a net. The ball pushes them aside, and they swing once it has gone through.

VARYING vec3 cord;  // m from its middle, the size of a pixel there, and its brightness

const float CORD_RADIUS = 0.0036;

#include "hinge.glsl"

#ifdef VERTEX
uniform vec4 hoop;  // its centre, and the depth of the net
uniform vec4 sway;  // m that the lower end is displaced, m of ripple, and the share of stretch
in vec3 other;
in float side;

vec3 knot(vec3 at_rest) {
    float depth = -at_rest.z / hoop.w;
    vec3 from_hoop = ball.xyz - hoop.xyz;
    float inside = 1.0 - ramp(0.16, 0.30, length(from_hoop.xy));
    float entered = inside * ramp(0.0, 0.25, -from_hoop.z)
                  * (1.0 - ramp(hoop.w, hoop.w + 0.25, -from_hoop.z));
    // Diamonds of cord grow wider as they grow shorter, and the hem leaps the most.
    float stretch = mix(sway.w, 0.26, entered);
    float width = 1.0 - 0.75 * stretch * depth * (stretch > 0.0 ? 1.0 : depth);
    vec3 moved = at_rest * vec3(width, width, 1.0 + stretch * depth);
    float around = atan(at_rest.y, at_rest.x);
    vec2 waves = sin(vec2(2.0, 3.0) * around + 5.0 * depth - vec2(17.0, 23.0) * clocks.x);
    vec3 ripple = vec3(0.6 * waves.x * normalize(at_rest.xy), waves.y);
    moved += sway.z * depth * (1.0 - entered) * ripple;
    moved.xy += sway.xy * depth * (0.4 + 0.6 * depth) * (1.0 - entered);
    moved.z += 1.5 * dot(sway.xy, sway.xy) * depth;
    moved += (bent(hoop.xyz + at_rest) - hoop.xyz - at_rest) * (1.0 - 0.4 * depth);
    moved.xy += from_hoop.xy * entered * min(-at_rest.z / max(-from_hoop.z, 0.1), 1.0);

    vec3 from_ball = moved - from_hoop;
    float girth = sqrt(max(pow(ball.w + 0.012, 2.0) - from_ball.z * from_ball.z, 0.0));
    float gap = length(from_ball.xy) + 1e-5;
    moved.xy += from_ball.xy * max(girth / gap - 1.0, 0.0) * step(0.1, depth);
    return hoop.xyz + moved;
}

void main() {
    vec3 place = knot(p3d_Vertex.xyz);
    vec3 ray = place - eye.xyz;
    float size = length(ray) * eye.w;
    float reach = side * (CORD_RADIUS + size);
    float near_side = -dot(normalize(p3d_Vertex.xy), normalize(ray).xy);
    cord = vec3(reach * sign(other.z - p3d_Vertex.z), size, 0.84 + 0.14 * near_side);
    gl_Position = projected(place + reach * normalize(cross(knot(other) - place, ray)));
}
#else
void main() {
    float across = min(abs(cord.x) / (CORD_RADIUS + cord.y), 1.0);
    float cover = band(cord.x, CORD_RADIUS, 1.3 * cord.y);
    pixel = vec4(vec3(cord.z * (1.0 - 0.3 * across * across)), 1.0) * cover;
}
#endif
