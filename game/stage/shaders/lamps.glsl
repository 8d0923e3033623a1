#if defined(FLOODLIGHTS)
// A mast beyond each corner, a dark sky and the green bounce from the grass.

const vec3 LAMPS[4] = vec3[4](
    SUN, vec3(0.66, 0.56, 0.5), vec3(0.66, -0.56, 0.5), vec3(-0.66, 0.56, 0.5));
const vec4 LAMP_POWER = vec4(0.90, 0.80, 0.55, 0.55);
const vec3 LAMP_COLOUR = vec3(0.72, 0.75, 0.80);
const vec3 FROM_BELOW = vec3(0.15, 0.21, 0.12), FROM_ABOVE = vec3(0.09, 0.11, 0.16);
#elif defined(DAYLIGHT)
// The sun, a bright cloud opposite, the blue of the sky and the green bounce from the grass.

const vec3 LAMPS[4] = vec3[4](SUN, vec3(0.62, 0.66, 0.424), vec3(0.8, -0.52, 0.3), vec3(0.0));
const vec4 LAMP_POWER = vec4(1.45, 0.26, 0.16, 0.0);
const vec3 LAMP_COLOUR = vec3(0.80, 0.76, 0.68);
const vec3 FROM_BELOW = vec3(0.25, 0.30, 0.18), FROM_ABOVE = vec3(0.33, 0.39, 0.50);
#else
// Four banks of lamps over the corners of the court, and the warm bounce from its floor.

const vec3 LAMPS[4] = vec3[4](
    vec3(-0.40, -0.56, 0.726), vec3(0.50, 0.50, 0.707), vec3(0.56, -0.42, 0.714),
    vec3(-0.52, 0.48, 0.706));
const vec4 LAMP_POWER = vec4(0.80, 0.62, 0.36, 0.36);
const vec3 LAMP_COLOUR = vec3(0.74, 0.73, 0.71);
const vec3 FROM_BELOW = vec3(0.44, 0.36, 0.28), FROM_ABOVE = vec3(0.17, 0.19, 0.24);
#endif

vec4 towards_lamps(vec3 direction) {
    return vec4(dot(direction, LAMPS[0]), dot(direction, LAMPS[1]), dot(direction, LAMPS[2]),
                dot(direction, LAMPS[3]));
}

vec3 ambient(vec3 normal) {
    return mix(FROM_BELOW, FROM_ABOVE, 0.5 + 0.5 * normal.z);
}

// `reaching` is how much of each lamp gets there; `open` is how much of the room it sees.
vec3 diffuse(vec3 normal, vec4 reaching, float open) {
    float direct = dot(max(towards_lamps(normal), 0.0), LAMP_POWER * reaching);
    return LAMP_COLOUR * direct + ambient(normal) * open;
}

// `gloss` runs from 0 for cotton to 1 for enamel.
float highlight(vec3 normal, vec3 view, vec4 reaching, float gloss) {
    vec4 aligned = max(towards_lamps(reflect(-view, normal)), 0.0);
    float sharpness = 2.0 + 60.0 * gloss * gloss;
    vec4 lobes = aligned / (sharpness - sharpness * aligned + aligned);
    float grazing = 1.0 - max(dot(normal, view), 0.0);
    return dot(lobes * lobes, LAMP_POWER * reaching) * gloss * (0.45 + 1.2 * grazing * grazing);
}
