// A prop with no gloss at any quality, for the large dark surfaces of the building.

#undef FINISH
#define FINISH 0
#include "prop.glsl"
