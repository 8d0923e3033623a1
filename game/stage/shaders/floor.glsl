// Maple, bare, stained or painted. It fills most of the picture, so its vertices do the lighting.

VARYING vec4 board;  // the place in the maple, and the varnish there
flat VARYING vec4 coat;  // a colour: paint if its alpha is 1, and stain if it is 0

#if FINISH == 0
#include "planks.glsl"
#endif

#ifdef VERTEX
#include "varnish.glsl"
in vec2 uv;
in vec4 paint;

void main() {
    board = vec4(FINISH > 0 ? uv : p3d_Vertex.xy, varnish(p3d_Vertex.xyz));
    coat = paint;
    gl_Position = projected(p3d_Vertex.xyz);
#if FINISH == 0
    measure_remoteness();
#endif
}
#else
uniform sampler2D maple;

const float PAINT_GRAIN = 1.016;  // its mean, where it shows

void main() {
#if FINISH > 0
    vec3 wood = texture(maple, board.xy).rgb;
    vec3 grain = mix(wood, vec3(0.72 + 0.4 * wood.g), coat.a);
#elif defined(PAINTED)
    vec3 grain = vec3(PAINT_GRAIN);
#else
    vec3 grain = wood_at(board.xy);
#endif
    pixel = vec4(coat.rgb * grain * board.z + board.w, 1.0);
}
#endif
