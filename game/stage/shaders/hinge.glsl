// A breakaway rim, which bends down about its hinge.

#ifdef VERTEX
uniform vec4 hinge;  // its place, and the sign of x at this end
uniform vec4 flex;  // radians that the rim is bent down

vec3 bent(vec3 place) {
    return place - vec3(0.0, 0.0, flex.x * max((hinge.x - place.x) * hinge.w, 0.0));
}
#endif
