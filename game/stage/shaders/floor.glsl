// Maple, bare, stained or painted. It fills most of the picture, so its vertices do the lighting.

VARYING vec4 board;  // the place in the maple's picture, and the varnish there
flat VARYING vec4 coat;  // a colour: paint if its alpha is 1, and stain if it is 0

#ifdef VERTEX
#include "varnish.glsl"
in vec2 uv;
in vec4 paint;

void main() {
    board = vec4(uv, varnish(p3d_Vertex.xyz));
    coat = paint;
    gl_Position = projected(p3d_Vertex.xyz);
}
#else
uniform sampler2D maple;

void main() {
#ifdef GRAINLESS
    vec3 wood = vec3(0.74);
#else
    vec3 wood = texture(maple, board.xy).rgb;
#endif
    vec3 grain = mix(wood, vec3(0.72 + 0.4 * wood.g), coat.a);
    pixel = vec4(coat.rgb * grain * board.z + board.w, 1.0);
}
#endif
