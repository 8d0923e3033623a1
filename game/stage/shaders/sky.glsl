// A summer sky with a few drifting clouds.

VARYING vec3 ray;

#ifdef VERTEX
void main() {
    ray = p3d_Vertex.xyz;
    gl_Position = projected(eye.xyz + ray);
}
#else
uniform sampler2D noise;

const vec3 ZENITH = vec3(0.24, 0.47, 0.85), HAZE = vec3(0.74, 0.84, 0.94);

void main() {
    vec3 up = normalize(ray);
    float height = max(up.z, 0.0);
    vec2 overhead = 0.13 * up.xy / (height + 0.16) + 0.0003 * clocks.x;
    float cloud = texture(noise, overhead).g;
    vec3 white = mix(vec3(1.0), vec3(0.80, 0.83, 0.89), ramp(0.66, 0.92, cloud));
    vec3 blue = mix(HAZE, ZENITH, height / (height + 0.22));
    pixel = vec4(mix(blue, white, ramp(0.54, 0.72, cloud) * ramp(0.0, 0.12, height)), 1.0);
}
#endif
