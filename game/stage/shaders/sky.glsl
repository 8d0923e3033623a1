// A summer sky with a few drifting clouds. At night the town lights them from below.

VARYING vec3 ray;

#ifdef VERTEX
const float SHORT_OF_HORIZON = 0.8;  // so that the park reaches it, wherever the camera is

void main() {
    vec3 place = eye.xyz + SHORT_OF_HORIZON * p3d_Vertex.xyz;
    place.z = max(place.z, 0.0);  // the grass leaves no depth to hide it by
    ray = place - eye.xyz;
    gl_Position = projected(place);
}
#else
uniform sampler2D noise;

#ifdef FLOODLIGHTS
const vec3 ZENITH = vec3(0.005, 0.012, 0.05), HAZE = vec3(0.13, 0.17, 0.30);
const vec3 CLOUD = vec3(0.075, 0.085, 0.135), THICK_CLOUD = vec3(0.12, 0.12, 0.16);

float starlight(vec3 up) {
    vec3 grid = 70.0 * up;
    float luck = fract(sin(dot(floor(grid), vec3(12.99, 78.23, 37.72))) * 4375.85);
    float off = length(fract(grid) - 0.5) / (70.0 * max(eye.w, 0.0008));
    return ramp(0.965, 1.0, luck) * max(1.0 - 0.7 * off, 0.0) * ramp(0.1, 0.5, up.z);
}
#else
const vec3 ZENITH = vec3(0.24, 0.47, 0.85), HAZE = vec3(0.74, 0.84, 0.94);
const vec3 CLOUD = vec3(1.0), THICK_CLOUD = vec3(0.80, 0.83, 0.89);

float starlight(vec3 up) { return 0.0; }
#endif

void main() {
    vec3 up = normalize(ray);
    float height = max(up.z, 0.0);
    vec2 overhead = 0.13 * up.xy / (height + 0.16) + 0.0003 * clocks.x;
    float cloud = texture(noise, overhead).g;
    vec3 white = mix(CLOUD, THICK_CLOUD, ramp(0.66, 0.92, cloud));
    vec3 blue = mix(HAZE, ZENITH, height / (height + 0.22)) + 0.45 * starlight(up);
    pixel = vec4(mix(blue, white, ramp(0.54, 0.72, cloud) * ramp(0.0, 0.12, height)), 1.0);
}
#endif
