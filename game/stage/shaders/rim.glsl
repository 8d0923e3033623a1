// A prop that bends as a rim does.

#include "hinge.glsl"
#define MOVED bent
#include "prop.glsl"
