// What every ball shares: a sphere that turns.

#include "lamps.glsl"

VARYING vec3 on_ball;  // the direction from its centre, in its own frame
VARYING vec3 facing;
VARYING vec3 place;

#ifdef VERTEX
uniform mat4 p3d_ModelMatrix;
in vec3 normal;

void main() {
    on_ball = normal;
    facing = mat3(p3d_ModelMatrix) * normal;
    place = (p3d_ModelMatrix * p3d_Vertex).xyz;
    gl_Position = projected(place);
}
#endif
