// A play in coaches' notation. The step being run is bold, those to come are lighter, and what is
// done stays as a trace.

#include "chalk_pen.glsl"

uniform vec4 progress;  // the play's clock, its step (-1 in the set-up), and its strength

const float NEXT = 0.6, LATER = 0.34, DONE = 0.28;
const float LAG_S = 0.2;  // by which players are usually behind the drawing

VARYING float due;  // s on the play's clock
flat VARYING vec4 ink;  // with its strength
flat VARYING float is_zone;

#ifdef VERTEX
in vec3 spread;  // the way to the line's left, longer at a corner; 1 or -1 for this side of it
in vec4 course;  // m along the line, its length, its dash, and -1 or 1 for the caps at its ends
                 // Inside a zone, its tint stands in for the length.
in vec3 timing;  // when the play gets here, in which step, and 1 for a zone
in vec4 pen;  // its colour, and its half width; none for the inside of a zone

void main() {
    float steps_away = timing.y - max(progress.y, 0.0), ahead = clamp(steps_away, 0.0, 1.0);
    float to_come = mix(NEXT, LATER, clamp(steps_away - 1.0, 0.0, 1.0));
    float strength = timing.z > 0.0 ? mix(1.0, 0.65, clamp(progress.y + 1.0, 0.0, 1.0))
                                    : mix(1.0, to_come, ahead);
    float half_width = pen.w * mix(1.0, 0.7, ahead);
    vec2 left = normalize(spread.xy + 1e-6), forwards = vec2(left.y, -left.x);
    float aside = spread.z * reach(p3d_Vertex.xy, left, half_width);
    float overrun = course.w * reach(p3d_Vertex.xy, forwards, half_width);
    on_line = vec2(course.x + overrun, aside);
    line = vec4(course.yz, half_width, 1 - gl_InstanceID);
    due = timing.x;
    ink = vec4(pen.rgb, strength * progress.z);
    is_zone = timing.z;
    gl_Position = projected(vec3(p3d_Vertex.xy + spread.xy * aside + forwards * overrun, 0.0));
}
#else
void main() {
    float done = (1.0 - is_zone) * ramp(LAG_S, LAG_S + 0.3, progress.x - due);
    vec4 stroke = inked(ink.rgb, min(ink.a, mix(1.0, DONE, done) * progress.z));
    pixel = line.z > 0.0 ? stroke : vec4(ink.rgb, 1.0) * line.x * ink.a * line.w;
}
#endif
