// In front of every shader. Light is worked out in linear units, with a gamma of 2.

uniform vec4 eye;  // the camera's place, and the angle that one pixel spans
uniform vec4 ball;  // its place and its radius
uniform vec4 clocks;  // s: the recording's time, the game clock and the shot clock
uniform float mirror_fade;  // per metre of height; 0 except in the floor's reflection

#ifdef VERTEX
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;

vec4 projected(vec3 place) { return p3d_ViewProjectionMatrix * vec4(place, 1.0); }
#else
out vec4 pixel;
#endif

const float PI = 3.14159265;

// As smoothstep, which is undefined when it runs downwards.
float ramp(float start, float stop, float value) {
    float share = clamp((value - start) / (stop - start), 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}

vec3 linear(vec3 colour) { return colour * colour; }

// Rolls highlights off, so that white cloth keeps its folds.
vec3 developed(vec3 light) {
    return sqrt(max(light, 0.0) * inversesqrt(1.0 + 0.42 * light * light));
}

// What is left of a reflection: varnish blurs away whatever is far above it.
float mirrored_share(float height) { return 1.0 / (1.0 + mirror_fade * height * height); }

// The share of a pixel, `size` wide, that lies where `level` is negative.
float below(float level, float size) { return clamp(0.5 - level / size, 0.0, 1.0); }

// The share of it within `half_width` of a line. Thin lines fade instead of breaking up.
float band(float offset, float half_width, float size) {
    return below(offset - half_width, size) - below(offset + half_width, size);
}

#if defined(FLOODLIGHTS)
#define DAYLIGHT  // which stands for all that is out of doors
const vec3 SUN = vec3(-0.60, -0.55, 0.58);  // the brightest mast
uniform vec3 lit_ground;  // half its length and width, and m beyond it at which the light is halved

// The lamps are aimed at the pitch, and only their spill reaches the stands.
float house_light(vec3 place) {
    vec3 beyond = vec3(max(abs(place.xy) - lit_ground.xy, 0.0), 0.0) / lit_ground.z;
    return 0.035 + 0.965 / (1.0 + dot(beyond, beyond));
}
#elif defined(DAYLIGHT)
const vec3 SUN = vec3(-0.46, -0.50, 0.734);
uniform vec4 roof;  // the x and the y beyond which it lies, its height, and the glow under it

// Full, except where the roof keeps off the sun. The sun is on the side that has no roof.
float house_light(vec3 place) {
    vec2 crossing = place.xy + SUN.xy * (roof.z - place.z) / SUN.z;
    float under = min(max(abs(crossing.x) - roof.x, crossing.y - roof.y), roof.z - place.z);
    return mix(1.0, roof.w, ramp(-0.6, 0.6, under));
}
#else
// The lamps are aimed at the court, and the stands fall away into the dark.
float house_light(vec3 place) {
    float out_of_court = length(max(abs(place.xy) - vec2(14.5, 8.0), 0.0));
    return 0.035 + 0.965 / (1.0 + 0.075 * out_of_court * out_of_court);
}
#endif
