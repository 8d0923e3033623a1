// A skinned figure. Everything on it is painted from where a point lies in the rest pose.

#include "lamps.glsl"

// The numbers of models.athlete.pieces.Material.
const int SKIN = 0, HEAD = 1, HAIR = 2, JERSEY = 3, SHIRT = 4, SHORTS = 5, TROUSERS = 6, SOCK = 7;

uniform vec4 figure;  // his first row in `skinning`, his build and his face

VARYING vec3 rest;
VARYING vec4 marks;  // the material, how open it is to the light, and the distance to two hems
#if FINISH > 0
VARYING vec3 place;
VARYING vec3 facing;
#else
VARYING vec4 lighting;  // diffuse, and the highlight
#endif

#ifdef VERTEX
#include "skinning.glsl"
uniform float fidget;

void main() {
    rest = p3d_Vertex.xyz;
    Skinned at = skinned(int(figure.x), int(traits.x + 0.5) == HEAD ? figure.z : figure.y);
    at.place.xy += fidget * 0.03 * max(rest.z - 1.1, 0.0) * sin(clocks.x * vec2(0.7, 1.1) + figure.x);
    marks = traits;
#if FINISH > 0
    place = at.place;
    facing = at.normal;
#else
    vec3 normal = normalize(at.normal);
    float level = house_light(at.place) * (0.3 + 0.7 * traits.y);
    float glint = highlight(normal, normalize(eye.xyz - at.place), vec4(1.0), 0.4);
    lighting = vec4(diffuse(normal, vec4(1.0), 1.15), glint) * level;
#endif
    gl_Position = projected(at.place);
}
#else
struct Paint {
    vec3 albedo;
    float gloss;
};

float size = 0.0;  // m of the body that this pixel spans

#include "paint_skin.glsl"
#include "paint_kit.glsl"

Paint paint(int material) {
    if (material == SKIN) return paint_limbs();
    if (material == HEAD) return paint_head();
    if (material == HAIR) return paint_hair();
    if (material <= SHIRT) return paint_top(material == JERSEY);
    if (material <= TROUSERS) return paint_bottom(material == SHORTS);
    return material == SOCK ? paint_sock() : paint_shoe();
}

#if FINISH > 0
#include "self_shadow.glsl"

vec3 lit(Paint surface, bool is_skin) {
    vec3 normal = normalize(facing);
    vec3 view = normalize(eye.xyz - place);
    float open = marks.y;
    vec4 reaching = vec4(0.25 + 0.75 * open * open) * lamps_reaching(place, normal);
    vec3 light = diffuse(normal, reaching, 0.2 + 0.95 * open);
    // Light that has passed under the skin comes out red, and shows most in the shade.
    if (is_skin) light += vec3(0.10, 0.02, 0.0) * (1.0 - min(light.g, 1.0));
    float grazing = 1.0 - max(dot(normal, view), 0.0);
    float rim = grazing * grazing * grazing * open * (0.5 + 0.5 * normal.z);
    return surface.albedo * (light + 0.5 * rim) + 0.2 * rim * surface.gloss
         + 0.42 * highlight(normal, view, reaching, surface.gloss);
}
#endif

void main() {
    size = max(length(dFdx(rest)), length(dFdy(rest)));
    int material = int(marks.x + 0.5);
    Paint surface = paint(material);
#if FINISH > 0
    vec3 light = lit(surface, material <= HEAD) * house_light(place);
    pixel = vec4(developed(light) * mirrored_share(place.z), 1.0);
#else
    pixel = vec4(developed(surface.albedo * lighting.rgb + surface.gloss * lighting.a), 1.0);
#endif
}
#endif
