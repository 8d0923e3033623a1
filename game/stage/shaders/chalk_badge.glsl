// A role's number. It faces the camera, since a low one could not read it flat on the floor, and
// keeps to a size that can be read and hides little.

const float RADIUS = 0.24;  // m on a basketball court
const vec2 ON_SCREEN = vec2(0.024, 0.038);  // its least and greatest share of the picture's height

VARYING vec2 on_badge;  // 1 at its edge
flat VARYING vec4 ink;  // with its strength
flat VARYING vec3 numeral;  // which, of how many, and 1 if it is on a disc

#ifdef VERTEX
uniform mat4 p3d_ProjectionMatrix;
uniform samplerBuffer tokens;  // for each: its place and numeral; its ink; whether it has a disc
uniform float scale;

void main() {
    int row = int(p3d_Vertex.z);
    vec4 token = texelFetch(tokens, row);
    ink = texelFetch(tokens, row + 1);
    numeral = vec3(token.zw, texelFetch(tokens, row + 2).x);
    on_badge = 1.15 * p3d_Vertex.xy;
    vec4 feet = projected(vec3(token.xy, 0.0));
    mat4 rows = transpose(p3d_ProjectionMatrix);
    vec2 lens = vec2(length(rows[0].xyz), length(rows[1].xyz));
    float radius = clamp(RADIUS * sqrt(scale) * lens.y / feet.w, ON_SCREEN.x, ON_SCREEN.y);
    // Seen from overhead a man leans outwards, so it goes on the side that he leaves clear.
    vec4 knees = projected(vec3(token.xy, 0.5));
    vec2 clear = normalize((feet.xy / feet.w - knees.xy / knees.w) / lens - vec2(0.0, 1e-3));
    vec2 offset = (on_badge + 1.4 * numeral.z * clear) * radius * lens / lens.y;
    gl_Position = feet + vec4(offset * feet.w, 0.0, 0.0) * sign(ink.a);
}
#else
uniform sampler2D numerals;

const vec4 DARK = vec4(0.05, 0.065, 0.095, 1.0);

void main() {
    vec2 in_cell = clamp(0.5 + 0.5 * on_badge, 0.0, 1.0);
    vec2 in_picture = vec2((numeral.x + in_cell.x) / numeral.y, in_cell.y);
    float figure = texture(numerals, in_picture, -0.5).r;
    float radius = length(on_badge), size = length(fwidth(on_badge)) * 0.75;
    vec4 colour = vec4(ink.rgb, 1.0);
    vec4 disc = mix(DARK, colour, below(radius - 0.88, size) * (1.0 - figure));
    vec4 bare = mix(DARK * 0.7, colour, figure);
    pixel = mix(bare, disc, numeral.z) * below(radius - mix(0.85, 1.0, numeral.z), size) * ink.a;
}
#endif
