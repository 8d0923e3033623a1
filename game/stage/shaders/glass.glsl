// A backboard, with its border and its square. It lights up red when a period ends.

VARYING vec3 place;

#ifdef VERTEX
void main() {
    place = p3d_Vertex.xyz;
    gl_Position = projected(place);
}
#else
uniform vec4 board;  // its half width, its bottom and top, and the height of the rim

const float LINE = 0.0508;
const vec2 SQUARE = vec2(0.305, 0.2286);  // half its outside

float inside(vec2 offset, vec2 half_size, vec2 size) {
    return band(offset.x, half_size.x, size.x) * band(offset.y, half_size.y, size.y);
}

void main() {
    vec2 size = fwidth(place.yz) + 1e-5;
    vec2 from_middle = place.yz - vec2(0.0, 0.5 * (board.y + board.z));
    vec2 half_board = vec2(board.x, 0.5 * (board.z - board.y));
    vec2 from_square = place.yz - vec2(0.0, board.w - LINE + SQUARE.y);
    float border = 1.0 - inside(from_middle, half_board - LINE, size);
    float square = inside(from_square, SQUARE, size) - inside(from_square, SQUARE - LINE, size);

    vec3 view = normalize(eye.xyz - place);
    float streaks = 0.5 + 0.5 * sin(2.6 * (place.y + 0.8 * place.z) + 5.0 * view.y);
    float sheen = 0.06 + 0.06 * streaks * streaks + 0.22 * pow(1.001 - abs(view.x), 3.0);
    pixel = mix(vec4(0.72, 0.86, 0.92, 1.0) * sheen, vec4(0.95, 0.95, 0.95, 1.0), border + square);
    if (clocks.y <= 0.0) {
        float lamp = 1.0 - border - inside(from_middle, half_board - 1.8 * LINE, size);
        pixel = mix(pixel, vec4(1.0, 0.08, 0.05, 1.0), lamp);
    }
}
#endif
