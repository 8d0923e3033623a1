// A skinned figure. Everything on it is painted from where a point lies in the rest pose.
// It is compiled for each material, since a software renderer would run every side of a branch:
// PAINT names the function, and FLESH, FACE and CLOSES (of a hand) are 0 or 1.

#include "lamps.glsl"

uniform vec4 figure;  // his first row in `skinning`, his build, his face and the size of his head

#include "athlete_face.glsl"

VARYING vec3 rest;
VARYING vec4 marks;  // the material, how open it is to the light, and the distance to two hems
#if FACE
flat VARYING vec4 look;  // as `expression` gives it
#else
const vec4 look = vec4(0.0);
#endif
#if FINISH > 0
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 unshaded;  // how much of each lamp gets past his own body
VARYING vec3 strain;
#else
VARYING vec4 lighting;  // diffuse, and the highlight
const vec3 strain = vec3(0.0);
#endif

#ifdef VERTEX
#include "athlete_flesh.glsl"
#include "athlete_shade.glsl"

void main() {
    rest = p3d_Vertex.xyz;
    marks = traits;
    Skinned at = Skinned(rest, normal);
#if FACE
    look = expression(own_joint(HEAD_JOINT), max(raised_fist(1.0), raised_fist(-1.0)));
    at.place = reshaped(rest, normal, figure.z, look.w);
#endif
    at = posed(at);
#if FINISH > 0
    unshaded = lamps_reaching(at);
    strain = strain_of();
#endif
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
float relief = 0.0;  // m by which the paint stands proud of the mesh

#include "paint_grain.glsl"
#include "paint_skin.glsl"
#include "paint_hair.glsl"
#include "paint_face.glsl"
#include "paint_kit.glsl"
#include "paint_soccer.glsl"

#if FINISH > 0
vec3 lit(Paint surface) {
    vec3 normal = embossed(normalize(facing), place, relief);
    vec3 view = normalize(eye.xyz - place);
    float open = clamp(marks.y, 0.0, 1.0);
    vec4 reaching = (0.15 + 0.85 * open * open) * (0.12 + 0.88 * clamp(unshaded, 0.0, 1.0));
    vec3 light = diffuse(normal, reaching, 0.15 + 0.8 * open);
    // A soft light from over the camera gives form to the side that no lamp reaches.
    vec3 over_camera = normalize(view + vec3(0.0, 0.0, 0.9));
    vec3 fill = open * open * ambient(vec3(0.0)) * ramp(1.1, 0.2, light.g);
    float faced = max(dot(normal, over_camera), 0.0);
    light += (1.4 + 0.8 * FLESH) * fill * faced * faced;
    float grazing = 1.0 - max(dot(normal, view), 0.0);
    float rim = grazing * grazing * grazing * open * (0.5 + 0.5 * normal.z);
    float glint = 0.5 * highlight(normal, view, reaching, surface.gloss);
#if FLESH
    float sweat = ramp(0.2, 0.6, surface.gloss);  // none on hair, or on a sleeve
    // Red light travels under the skin, past its small bumps and into the edge of the shade.
    float scattered = diffuse(normalize(facing), sqrt(reaching), 0.6 + 0.9 * open).r;
    light.r = mix(light.r, scattered, 0.55 * sweat);
    // A tight highlight on the sweat lies over the broad one on the skin.
    glint = 0.9 * glint + 0.22 * sweat * highlight(normal, view, reaching, 0.85);
    glint += 0.3 * sweat * fill.g * pow(max(dot(reflect(-view, normal), over_camera), 0.0), 9.0);
#endif
    return surface.albedo * (light + 0.45 * rim) + (0.3 * rim + 0.015 * light.g) * surface.gloss
         + glint;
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
