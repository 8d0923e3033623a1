// Mown grass. It fills most of the picture, so its vertices do all that they can.

VARYING vec4 sward;  // the place in the grain, and in mown bands along and across
VARYING vec4 green;  // its colour, and how much the bands differ from here

#if FINISH == 0
#include "mottle.glsl"
#endif

#ifdef VERTEX
uniform float tile;  // m to a unit of the grain
uniform float dimming;  // as in varnish.glsl. Grass is dark already, and takes half.
in vec4 growth;  // how lush and how worn it is, and the place in bands

const vec3 LUSH = vec3(0.225, 0.445, 0.175), DRY = vec3(0.345, 0.505, 0.195);
const vec3 WORN = vec3(0.44, 0.49, 0.24), SHEEN = vec3(0.40, 0.58, 0.27);

void main() {
    vec3 to_eye = normalize(eye.xyz - p3d_Vertex.xyz);
    float grazing = 1.0 - to_eye.z;
    vec3 colour = mix(mix(LUSH, DRY, 0.45 - 0.16 * growth.x), WORN, 0.55 * growth.y);
    // Blades are laid across the pitch, so the bands show best from a touchline.
    green = vec4(mix(colour, SHEEN, 0.3 * grazing * grazing), 0.045 + 0.04 * abs(to_eye.y));
#ifdef FLOODLIGHTS
    // Cooler than by day, with a pool of light towards each mast and a falling off at the edges.
    vec2 across = abs(p3d_Vertex.xy) / lit_ground.xy;
    vec2 from_pool = across - vec2(0.5, 0.42);
    float level = 1.04 - 0.34 * dot(from_pool, from_pool);
    green.rgb *= vec3(0.84, 0.95, 0.98) * level * sqrt(house_light(p3d_Vertex.xyz));
    green.a *= 1.25;
#endif
    green.rgb *= 1.0 - 0.5 * dimming;
    sward = vec4(mat2(0.8, 0.6, -0.6, 0.8) * p3d_Vertex.xy / tile, growth.zw);
    gl_Position = projected(p3d_Vertex.xyz);
#if FINISH == 0
    measure_remoteness();
#endif
}
#else
#if FINISH > 0
uniform sampler2D noise;

float grain_here() {
    return 0.85 * (texture(noise, sward.xy).r - 0.5)
         + 0.75 * (texture(noise, sward.yx * 2.7).r - 0.5)
         + 0.10 * (texture(noise, sward.xy * 0.23).g - 0.5);
}

// Bands give way to each other over a few blades, or over a pixel if that is more.
vec2 band_sharpness() { return 1.0 / (0.004 + 0.4 * fwidth(sward.zw)); }
#else

const float BLADES = 0.017, TUFTS = 0.058, CLUMPS = 0.21;  // m

float grain_of(vec2 at, float size) { return mottle(at * (1.0 / size)) * resolved(size); }

float grain_here() {
    return 0.21 * grain_of(sward.xy, BLADES) + 0.12 * grain_of(sward.yx, TUFTS)
         + 0.075 * grain_of(sward.xy, CLUMPS);
}

vec2 band_sharpness() { return vec2(max(220.0 - 260.0 * remoteness, 12.0)); }
#endif

void main() {
    float grain = grain_here();
    vec2 zigzag = abs(fract(0.5 * sward.zw + 0.25) - 0.5) - 0.25;
    vec2 bands = clamp((zigzag + 0.02 * grain) * band_sharpness(), -1.0, 1.0);
    float light = 1.0 + green.a * (bands.x + 0.22 * bands.y);
    pixel = vec4(green.rgb * (light + grain * vec3(0.85, 0.62, 0.7)), 1.0);
}
#endif
