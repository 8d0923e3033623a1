// A quartered flag that flies in the breeze.

VARYING vec3 quarter;  // from the middle of the cloth, and the light on it

#ifdef VERTEX
in vec4 cloth;  // m out from the pole and down it, and the place from the middle

const vec2 WIND = vec2(0.92, 0.39);

void main() {
    float phase = 16.0 * cloth.x + 4.0 * cloth.y - 7.0 * clocks.x + p3d_Vertex.x + p3d_Vertex.y;
    vec2 flown = mat2(WIND, -WIND.y, WIND.x) * cloth.x * vec2(0.88, 0.2 * sin(phase));
    quarter = vec3(cloth.zw, 0.88 + 0.12 * cos(phase));
    gl_Position = projected(p3d_Vertex.xyz + vec3(flown, -0.6 * cloth.x * cloth.x));
}
#else
uniform vec3 main_colour;
uniform vec3 other_colour;

void main() {
    float level = quarter.x * quarter.y;
    float other = below(level, fwidth(level) + 1e-6);
    pixel = vec4(mix(main_colour, other_colour, other) * quarter.z, 1.0);
}
#endif
