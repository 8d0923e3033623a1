// A skinned figure. Everything on it is painted from where a point lies in the rest pose.
// It is compiled for each material, with PAINT, MORPH and FLESH defined, since a software renderer
// would run every side of a branch.

#include "lamps.glsl"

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
    Skinned at = skinned(int(figure.x), figure[MORPH]);
    vec2 sway = sin(clocks.x * vec2(0.7, 1.1) + figure.x);
    at.place.xy += fidget * 0.03 * max(rest.z - 1.1, 0.0) * sway;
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
#include "paint_soccer.glsl"

#if FINISH > 0
vec3 lit(Paint surface) {
    vec3 normal = normalize(facing);
    vec3 view = normalize(eye.xyz - place);
    float open = clamp(marks.y, 0.0, 1.0);
    vec4 reaching = vec4(0.25 + 0.75 * open * open);
    vec3 light = diffuse(normal, reaching, 0.2 + 0.95 * open);
    // Light that has passed under the skin comes out red, and shows most in the shade.
    light += FLESH * vec3(0.10, 0.02, 0.0) * (1.0 - min(light.g, 1.0));
    float grazing = 1.0 - max(dot(normal, view), 0.0);
    float rim = grazing * grazing * grazing * open * (0.5 + 0.5 * normal.z);
    return surface.albedo * (light + 0.5 * rim) + (0.3 * rim + 0.02 * light.g) * surface.gloss
         + 0.5 * highlight(normal, view, reaching, surface.gloss);
}
#endif

void main() {
    size = max(length(dFdx(rest)), length(dFdy(rest))) + 1e-6;
    Paint surface = PAINT();
#if FINISH > 0
    vec3 light = lit(surface) * house_light(place);
    pixel = vec4(developed(light), 1.0) * mirrored_share(place.z);
#else
    pixel = vec4(developed(surface.albedo * lighting.rgb + surface.gloss * lighting.a), 1.0);
#endif
}
#endif
