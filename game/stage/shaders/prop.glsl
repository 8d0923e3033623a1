// Furniture and architecture: a colour, a gloss and a glow at each vertex.

#include "lamps.glsl"

VARYING vec3 shade;
#if FINISH > 0
VARYING vec3 facing;
VARYING vec3 to_eye;
VARYING vec3 shine;  // the gloss, the light that there is to reflect, and the mirrored share
#endif

#ifdef VERTEX
in vec3 normal;
in vec3 colour;
in vec2 surface;

void main() {
#ifdef MOVED
    vec3 place = MOVED(p3d_Vertex.xyz);
#else
    vec3 place = p3d_Vertex.xyz;
#endif
    float level = house_light(place);
    float near_floor = mix(0.55, 1.0, ramp(0.0, 0.7, place.z));
    float glow = surface.y;
#ifdef FLOODLIGHTS
    if (glow < 1.0) glow *= level;  // only a lamp's is its own
#endif
    vec3 light = diffuse(normal, vec4(1.0), 1.0) * level * near_floor + glow;
    shade = developed(linear(colour) * light);
#if FINISH > 0
    facing = normal;
    to_eye = eye.xyz - place;
    shine = vec3(surface.x, level, mirrored_share(place.z));
#endif
    gl_Position = projected(place);
}
#else
void main() {
#if FINISH > 0
    float glint = highlight(normalize(facing), normalize(to_eye), vec4(0.6 * shine.y), shine.x);
    pixel = vec4(sqrt(linear(shade) + glint), 1.0) * shine.z;
#else
    pixel = vec4(shade, 1.0);
#endif
}
#endif
