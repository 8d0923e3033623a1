// A figure too small to show a face or a hem: one colour for each material, and his number.

#include "lamps.glsl"

VARYING vec3 cloth;
VARYING vec4 in_print;  // the place in it, the level of detail, and how much of it shows

#ifdef VERTEX
#include "skinning.glsl"
uniform vec4 figure;  // his first row in `skinning`, his build, his face and the size of his head
uniform vec4 palette[MATERIALS];  // the albedo of each, and 1 if it is printed
uniform vec3 print_area;  // its top and its size on the body, and the size of a texel, in m
uniform vec3 hair;

void main() {
    vec3 rest = p3d_Vertex.xyz;
    Skinned at = skinned(int(figure.x), figure.y);
    vec4 paint = palette[int(traits.x + 0.5)];
    bool on_scalp = int(traits.x + 0.5) == HEAD && traits.z > -0.005;
    vec3 light = diffuse(normalize(at.normal), vec4(1.0), 1.25) * (0.4 + 0.6 * traits.y);
    cloth = developed((on_scalp ? hair : paint.rgb) * light);
    float span = distance(eye.xyz, at.place) * eye.w;
    vec2 uv = vec2(0.75, 1.0) + vec2(0.5 * rest.x, rest.z - print_area.x) / print_area.y;
    in_print = vec4(uv, log2(span / print_area.z) - 0.5, paint.a * ramp(0.0, -0.06, rest.y));
    gl_Position = projected(at.place);
}
#else
uniform sampler2D lettering;

void main() {
    vec2 on_back = vec2(max(in_print.x, 0.53), in_print.y);
    vec4 ink = textureLod(lettering, on_back, in_print.z) * in_print.w;
    pixel = vec4(cloth * (1.0 - ink.a) + 0.9 * ink.rgb, 1.0);
}
#endif
