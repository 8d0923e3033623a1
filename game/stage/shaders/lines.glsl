// The court's lines. Each pixel works out how much of it the paint covers, at any distance.

uniform float half_width;

VARYING vec3 edges;  // m from the line's middle, and from each of its ends
VARYING vec3 colour;

#ifdef VERTEX
#include "varnish.glsl"
uniform vec3 ink_on_wood;
in vec3 across;
in vec3 along;
in float side;
in vec2 from_ends;
in float on_wood;

// The length of floor that a pixel covers in one direction, with some to spare.
float margin(vec3 direction) {
    vec3 ray = p3d_Vertex.xyz - eye.xyz;
    float stretch = 1.0 + abs(dot(ray, direction)) / max(eye.z, 0.1);
    return min(length(ray) * eye.w * stretch, 0.8);
}

void main() {
    float reach = half_width + margin(across);
    float overrun = margin(along) * length(along);
    vec2 light = varnish(p3d_Vertex.xyz);
    float forwards = from_ends.x < from_ends.y ? -overrun : overrun;
    edges = vec3(side * reach, from_ends + vec2(forwards, -forwards));
    colour = mix(vec3(0.96), ink_on_wood, on_wood) * light.x + light.y;
    gl_Position = projected(p3d_Vertex.xyz + across * reach + along * overrun);
}
#else
void main() {
    vec3 size = fwidth(edges) + 1e-6;
#ifdef DAYLIGHT
    float painted = max(half_width, 0.36 * size.x);  // or the far touchline would fade away
#else
    float painted = half_width;
#endif
    float cover = band(edges.x, painted, size.x)
                * (below(-edges.y, size.y) - below(edges.z, size.z));
    pixel = vec4(colour, 1.0) * cover;
}
#endif
