// The clock over a basket, in seven-segment digits: the game's time above the shot clock.

VARYING vec2 on_face;

#ifdef VERTEX
in vec2 uv;

void main() {
    on_face = uv;
    gl_Position = projected(p3d_Vertex.xyz);
}
#else
uniform vec4 game_digits;  // -1 for a blank
uniform vec4 shot_digits;  // two digits; 1 for a point between them; 1 if the game's shows tenths

// A bit for each segment: top, upper right, lower right, bottom, lower left, upper left, middle.
const int SEGMENTS[10] = int[10](0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f);
const vec2 MIDDLES[7] = vec2[7](vec2(0.0, 1.0), vec2(0.5, 0.5), vec2(0.5, -0.5), vec2(0.0, -1.0),
                                vec2(-0.5, -0.5), vec2(-0.5, 0.5), vec2(0.0, 0.0));

float digit(float value, vec2 centre, float scale, float size) {
    int lit = value < 0.0 ? 0 : SEGMENTS[int(value)];
    float nearest = 9.0;
    for (int segment = 0; segment < 7; segment++) {
        vec2 offset = abs((on_face - centre) / scale - MIDDLES[segment]);
        if (MIDDLES[segment].x != 0.0) offset = offset.yx;
        float to_bar = max(offset.y, offset.x + offset.y - 0.33);
        if ((lit >> segment & 1) == 1) nearest = min(nearest, to_bar);
    }
    return below(nearest - 0.14, size / scale);
}

float spot(vec2 centre, float radius, float size) {
    return band(distance(on_face, centre), radius, size);
}

void main() {
    float size = max(fwidth(on_face.x), fwidth(on_face.y));
    float amber = spot(vec2(0.5, 0.77), 0.016, size)
                + spot(vec2(0.5, 0.85), 0.016, size) * (1.0 - shot_digits.w);
    for (int place = 0; place < 4; place++) {
        float x = 0.17 + 0.2 * float(place) + (place > 1 ? 0.06 : 0.0);
        amber += digit(game_digits[place], vec2(x, 0.82), 0.105, size);
    }
    float red = digit(shot_digits.x, vec2(0.29, 0.34), 0.235, size)
              + digit(shot_digits.y, vec2(0.71, 0.34), 0.235, size)
              + spot(vec2(0.5, 0.1), 0.03, size) * shot_digits.z;
    pixel = vec4(0.025 + amber * vec3(1.0, 0.75, 0.15) + red * vec3(1.0, 0.16, 0.09), 1.0);
}
#endif
