// Roughness that is too fine for a mesh.

// Smooth noise of about -0.5 to 0.5, with features one unit across.
float noise(vec3 at) {
#if FINISH > 0
    vec3 cell = floor(at), share = smoothstep(0.0, 1.0, at - cell);
    vec4 corners = dot(cell, vec3(1.0, 57.0, 113.0)) + vec4(0.0, 1.0, 57.0, 58.0);
    vec4 near = fract(corners * 0.1031), far = fract((corners + 113.0) * 0.1031);
    near *= near + 33.33;
    far *= far + 33.33;
    vec4 square = mix(fract(2.0 * near * near), fract(2.0 * far * far), share.z);
    vec2 edge = mix(square.xy, square.zw, share.y);
    return mix(edge.x, edge.y, share.x) - 0.5;
#else
    return 0.0;
#endif
}

// The normal of a surface at `place` that stands `height` metres proud of its mesh.
vec3 embossed(vec3 normal, vec3 place, float height) {
    vec3 across = cross(dFdy(place), normal), up = cross(normal, dFdx(place));
    float area = dot(dFdx(place), across);
    vec3 slope = (dFdx(height) * across + dFdy(height) * up) * sign(area) / (abs(area) + 1e-14);
    return normalize(normal - slope * inversesqrt(1.0 + dot(slope, slope)));
}
