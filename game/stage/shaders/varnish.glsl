// The light on the floor and on all that is painted there: a factor, and a haze to add.

uniform float dimming;  // the share of the light that the strategy view takes away

vec2 varnish(vec3 place) {
#ifdef DAYLIGHT
    return vec2(0.97 * (1.0 - 0.6 * dimming), 0.0);
#else
    vec2 from_centre = place.xy / vec2(17.0, 11.0);
    float level = 1.0 - 0.13 * dot(from_centre, from_centre);
    float grazing = 1.0 - normalize(eye.xyz - place).z;
    float haze = 0.015 + 0.075 * grazing * grazing * grazing;
    return vec2(level * (1.0 - haze) * (1.0 - dimming), haze);
#endif
}
