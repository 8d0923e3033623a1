// The painted part of the floor. On low no grain shows through it, which saves a texture.

#if FINISH == 0
#define GRAINLESS
#endif
#include "floor.glsl"
