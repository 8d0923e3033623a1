// A user's figure: his own colours and picture, with the team's kit dyed into them.
// PICTURED, CUT_OUT and NEAR are 0 or 1, since a software renderer runs every side of a branch.

#include "lamps.glsl"

VARYING vec4 own;  // his colour and gloss
VARYING vec3 dyed;  // as `dye_levels` gives them
VARYING vec2 texel;
VARYING vec4 printed;  // x and z across the shirt's print, how far it faces forward, and x in m
#if FINISH > 0
VARYING vec3 place;
VARYING vec3 facing;
#else
VARYING vec3 lighting;
#endif

#ifdef VERTEX
uniform samplerBuffer bones;
uniform int first_row;
uniform vec2 print_area;  // m: its top and its size
in vec3 normal, dye;
in vec2 uv;
in vec4 colour, joints, weights;

mat3x4 bone_at(int row) {
    return mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
}

void main() {
    ivec4 rows = first_row + 3 * ivec4(joints);
    mat3x4 blend = weights.x * bone_at(rows.x) + weights.y * bone_at(rows.y)
                 + weights.z * bone_at(rows.z) + weights.w * bone_at(rows.w);
    vec3 at = vec4(p3d_Vertex.xyz, 1.0) * blend, turned = vec4(normal, 0.0) * blend;
    own = colour;
    dyed = dye;
    texel = vec2(uv.x, 1.0 - uv.y);
    vec2 on_shirt = vec2(p3d_Vertex.x, p3d_Vertex.z - print_area.x) / print_area.y;
    printed = vec4(on_shirt, normal.y, p3d_Vertex.x);
#if FINISH > 0
    place = at;
    facing = turned;
#else
    lighting = diffuse(normalize(turned), vec4(1.0), 1.15) * house_light(at);
#endif
    gl_Position = projected(at);
}
#else
uniform sampler2D picture, lettering;
uniform vec3 top, bottom, socks;
uniform vec2 cloth;  // the usual lightness of his own, and 1 for a referee's stripes

float over(float level, float edge) { return below(edge - level, fwidth(level) + 1e-5); }

vec3 shirt() {
    vec3 colour = top * (1.0 - 0.97 * cloth.y * over(sin(70.0 * printed.w), 0.0));
#if NEAR
    float back = step(printed.z, 0.0);
    vec2 at = vec2(0.5 + (2.0 * back - 1.0) * printed.x, 1.0 + printed.y);
    vec4 ink = texture(lettering, vec2(0.5 * (at.x + back), at.y));
    vec2 inside = step(abs(at - 0.5), vec2(0.5));
    ink *= inside.x * inside.y * ramp(0.2, 0.4, abs(printed.z));
    colour = linear(sqrt(colour) * (1.0 - ink.a) + ink.rgb);
#endif
    return colour;
}

vec3 albedo() {
    vec3 colour = own.rgb;
#if PICTURED
    vec4 painted = texture(picture, texel);
#if CUT_OUT
    if (painted.a < 0.5) discard;
#endif
    colour *= linear(painted.rgb);
#endif
    float shade = clamp(sqrt(dot(colour, vec3(0.3, 0.6, 0.1)) / cloth.x), 0.6, 1.1);
    colour = mix(colour, socks * shade, over(dyed.z, 0.5));
    return mix(colour, mix(bottom, shirt(), over(dyed.y, 0.0)) * shade, over(dyed.x, 0.5));
}

void main() {
#if FINISH > 0
    vec3 normal = normalize(facing), view = normalize(eye.xyz - place);
    normal *= dot(normal, view) < -0.35 ? -1.0 : 1.0;  // the inside of a cape
    vec3 light = albedo() * diffuse(normal, vec4(1.0), 1.15)
               + 0.5 * highlight(normal, view, vec4(1.0), own.a);
    pixel = vec4(developed(light * house_light(place)), 1.0) * mirrored_share(place.z);
#else
    pixel = vec4(developed(albedo() * lighting), 1.0);
#endif
}
#endif
