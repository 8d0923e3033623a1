// The painted part of the floor. On low no grain shows through it.

#define PAINTED
#include "floor.glsl"
