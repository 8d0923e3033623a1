// The forecast, as a weather map on the field: a patch for each team, and a ring for the ball.

VARYING vec2 on_map;

#ifdef VERTEX
uniform vec2 half_field;

void main() {
    on_map = 0.5 + 0.5 * p3d_Vertex.xy;
    gl_Position = projected(vec3(p3d_Vertex.xy * half_field, 0.0));
}
#else
uniform sampler2D forecast;  // home, away and the ball, each 1 at the edge of its patch
uniform vec3 home_ink, away_ink, ball_ink;
uniform float shade;  // how much the field is darkened, so that any team's colour shows on it

vec4 over(vec4 under, vec3 ink, float cover) { return mix(under, vec4(ink, 1.0), cover); }

void main() {
    vec3 level = texture(forecast, on_map).bgr;
    vec3 size = max(fwidth(level), 1e-4);
    vec3 edge = clamp(1.3 - abs(level - 1.0) / size, 0.0, 1.0) * min(0.25 / size, 1.0);
    vec3 fill = 0.25 * smoothstep(0.6, 1.0, level) + 0.35 * smoothstep(0.9, 2.6, level);
    // Where both teams will be, the likelier one has the colour, and their outlines cross.
    vec3 likelier = mix(away_ink, home_ink, ramp(-0.3, 0.3, level.x - level.y));
    pixel = over(vec4(0.0, 0.0, 0.0, shade), likelier, max(fill.x, fill.y));
    // An outline is lighter than its shirt, or it would be lost on a court painted to match.
    pixel = over(pixel, sqrt(home_ink), 0.9 * edge.x);
    pixel = over(pixel, sqrt(away_ink), 0.9 * edge.y);
    float ring = clamp(2.0 - abs(level.z - 1.0) / size.z, 0.0, 1.0);
    pixel = over(pixel, ball_ink, max(ring, 0.2 * step(1.0, level.z)));
}
#endif
