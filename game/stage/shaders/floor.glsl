// Maple, bare, stained or painted. It fills most of the picture, so the vertices do the work.

VARYING vec2 board;
VARYING vec3 over_wood;
VARYING vec3 added;

#ifdef VERTEX
#include "varnish.glsl"
in vec2 uv;
in vec4 paint;

const float GRAIN_IN_PAINT = 0.35;

void main() {
    vec2 light = varnish(p3d_Vertex.xyz);
    board = uv;
    over_wood = paint.rgb * mix(1.0, GRAIN_IN_PAINT * 1.3, paint.a) * light.x;
    added = paint.rgb * paint.a * (1.0 - GRAIN_IN_PAINT) * light.x + light.y;
    gl_Position = projected(p3d_Vertex.xyz);
}
#else
uniform sampler2D maple;

void main() { pixel = vec4(texture(maple, board).rgb * over_wood + added, 1.0); }
#endif
