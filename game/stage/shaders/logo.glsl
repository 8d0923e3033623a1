// A picture painted on the floor, or printed on padding.

VARYING vec2 in_picture;
VARYING vec2 light;

#ifdef VERTEX
#include "varnish.glsl"
in vec2 uv;

void main() {
    in_picture = uv;
    light = p3d_Vertex.z > 0.0 ? vec2(0.8, 0.0) : varnish(p3d_Vertex.xyz);
    gl_Position = projected(p3d_Vertex.xyz);
}
#else
uniform sampler2D picture;

void main() {
    vec4 paint = texture(picture, in_picture);
    pixel = vec4(paint.rgb * light.x + paint.a * light.y, paint.a);
}
#endif
