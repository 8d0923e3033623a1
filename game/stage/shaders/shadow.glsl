// One limb's shadow from one lamp. The higher the limb, the wider and fainter it is.

VARYING vec2 offset;  // m along and across the shadow, from its middle
VARYING vec4 shape;  // half its length, its radius, the width of its blurred edge, its darkness

#ifdef VERTEX
#include "lamps.glsl"
uniform samplerBuffer skinning;
in vec3 other;
in vec4 caster;  // the joint's row (-1 ball, -2 fixed), radius, lamp (-1 overhead), darkness
in vec2 corner;

#ifdef DAYLIGHT
#ifdef FLOODLIGHTS
uniform vec3 mast;  // the head of the one at +x and +y
const float REACH = 0.6, SOFTENING = 0.04;
#else
const float REACH = 1.0, SOFTENING = 0.009;
#endif
// Never sharper than a pixel, which would flicker.
float penumbra(vec3 place, float height) {
    float range = distance(eye.xyz, place);
    float pixel_span = 0.4 * range * eye.w * sqrt(range / max(eye.z, 0.1));
    return 0.012 + SOFTENING * height + min(pixel_span, 0.12);
}
#else
// The lamps are higher than the light on the figures suggests, which keeps shadows short.
const float REACH = 0.62;
float penumbra(vec3 place, float height) { return 0.025 + 0.07 * height; }
#endif

void main() {
    vec3 start = ball.xyz, stop = ball.xyz;
    float radius = ball.w;
    if (caster.x < -1.0) {
        start = p3d_Vertex.xyz;
        stop = other;
        radius = caster.y;
    } else if (caster.x >= 0.0) {
        int row = int(caster.x);
        mat3x4 joint = mat3x4(texelFetch(skinning, row), texelFetch(skinning, row + 1),
                              texelFetch(skinning, row + 2));
        start = vec4(p3d_Vertex.xyz, 1.0) * joint;
        stop = vec4(other, 1.0) * joint;
        radius = caster.y * length(joint[0].xyz);
    }
    bool overhead = caster.z < 0.0;
    vec3 lamp = LAMPS[max(int(caster.z), 0)];
#ifdef FLOODLIGHTS
    lamp = sign(lamp) * mast - vec3(start.xy + stop.xy, 0.0) / 2.0;
#endif
    vec2 slant = overhead ? vec2(0.0) : REACH * lamp.xy / lamp.z;
    vec2 from = start.xy - slant * start.z, to = stop.xy - slant * stop.z;
    float half_length = 0.5 * distance(from, to);
    vec2 along = normalize(to - from + vec2(1e-5, 0.0));
    float height = max(corner.x < 0.0 ? start.z : stop.z, 0.0);
    float blur = overhead ? 0.05 + 0.11 * max(start.z + stop.z, 0.0) : penumbra(start, height);
    float solid = min(radius / blur, 1.0);
    shape = vec4(half_length, radius, blur, caster.w * solid / (1.0 + float(overhead) * height));
#ifdef FLOODLIGHTS
    // The nearer mast gives more of the light, and so the darker shadow.
    if (!overhead) shape.w *= min(length(mast) / length(lamp), 1.5) / (1.0 + 0.25 * height);
#endif
    offset = corner * vec2(half_length + radius + blur, radius + blur);
    vec2 place = 0.5 * (from + to) + mat2(along, -along.y, along.x) * offset;
    gl_Position = projected(vec3(place, 0.0));
}
#else
void main() {
    float outside = length(vec2(max(abs(offset.x) - shape.x, 0.0), offset.y)) - shape.y;
    float darkness = shape.w * (1.0 - ramp(-shape.z, shape.z, outside));
#ifdef DAYLIGHT
    pixel = vec4(mix(vec3(1.0), vec3(0.44, 0.52, 0.62), darkness), 1.0);
#else
    pixel = vec4(0.04, 0.015, 0.0, 1.0) * darkness;
#endif
}
#endif
