// The straight lines that follow the players: a defender's X, and dots to his man.

#include "chalk_pen.glsl"

flat VARYING vec4 ink;  // with its strength

#ifdef VERTEX
uniform samplerBuffer tokens;  // for each: its ends; its ink; its half width and its dash

void main() {
    int row = int(p3d_Vertex.z);
    vec4 ends = texelFetch(tokens, row);
    vec2 pen = texelFetch(tokens, row + 2).xy;
    float span = distance(ends.xy, ends.zw), share = 0.5 + 0.5 * p3d_Vertex.x;
    vec2 forwards = (ends.zw - ends.xy) / max(span, 1e-6), left = vec2(-forwards.y, forwards.x);
    vec2 place = mix(ends.xy, ends.zw, share);
    vec2 spread = p3d_Vertex.xy * vec2(reach(place, forwards, pen.x), reach(place, left, pen.x));
    on_line = vec2(share * span, 0.0) + spread;
    line = vec4(span, pen.y, pen.x, 1 - gl_InstanceID);
    ink = texelFetch(tokens, row + 1);
    gl_Position = projected(vec3(place + forwards * spread.x + left * spread.y, 0.0));
}
#else
void main() { pixel = inked(ink.rgb, ink.a); }
#endif
