// The normal of a surface at `place` that stands `height` metres proud of its mesh.
vec3 embossed(vec3 normal, vec3 place, float height) {
    vec3 across = cross(dFdy(place), normal), up = cross(normal, dFdx(place));
    float area = dot(dFdx(place), across);
    vec3 slope = (dFdx(height) * across + dFdy(height) * up) * sign(area) / (abs(area) + 1e-14);
    return normalize(normal - slope * inversesqrt(1.0 + dot(slope, slope)));
}
