// A pen on the floor. Each pixel works out how much of it the line covers, at any distance.
// It is drawn twice: first wider and dark, so that it shows on any floor, and then in its colour.

const float CASING = 0.4;  // of its half width, on each side
const float THINNEST = 0.6, THINNEST_CASING = 0.7;  // pixels

VARYING vec2 on_line;  // m along it, and from its middle
flat VARYING vec4 line;  // its length, its dash with the gap (or 0), its half width, 1 if casing

#ifdef VERTEX
// How far from the line's middle there may be ink, in one direction.
float reach(vec2 place, vec2 direction, float half_width) {
    vec3 ray = vec3(place, 0.0) - eye.xyz;
    float stretch = 1.0 + abs(dot(ray.xy, direction)) / max(eye.z, 0.1);
    float two_pixels = 2.0 * length(ray) * eye.w * stretch;
    return (1.0 + CASING) * half_width + min(two_pixels, 12.0 * half_width);
}
#else
vec4 inked(vec3 colour, float strength) {
    float beyond = on_line.x - clamp(on_line.x, 0.0, line.x);
    if (line.y > 0.0) {
        float from_dash = on_line.x - line.y * round(clamp(on_line.x, 0.0, line.x) / line.y);
        float half_dash = max(0.3 * line.y - 1.5 * line.z, 0.0);
        beyond = max(abs(beyond), abs(from_dash) - half_dash);
    }
    vec2 offset = vec2(beyond, on_line.y + 1e-6), way = normalize(offset);
    float size = length(vec2(dot(way, dFdx(on_line)), dot(way, dFdy(on_line)))) + 1e-6;
    float half_width = max(line.z, THINNEST * size);
    half_width += line.w * max(CASING * line.z, THINNEST_CASING * size);
    float cover = below(length(offset) - half_width, size) * strength;
    return line.w > 0.0 ? vec4(0.03, 0.04, 0.07, 1.0) * 0.6 * cover * strength
                        : vec4(colour, 1.0) * cover;
}
#endif
