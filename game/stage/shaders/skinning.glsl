// Linear blend skinning. Each joint has three rows in `skinning`: a matrix from rest to the world.

uniform samplerBuffer skinning;
in vec3 normal;
in vec4 traits;
in vec3 morph;
in vec4 joints;
in vec4 weights;

struct Skinned {
    vec3 place;
    vec3 normal;
};

mat3x4 joint_at(int row) {
    return mat3x4(texelFetch(skinning, row), texelFetch(skinning, row + 1),
                  texelFetch(skinning, row + 2));
}

mat3x4 blend_of(int first_row) {
    ivec4 rows = first_row + 3 * ivec4(joints);
    return weights.x * joint_at(rows.x) + weights.y * joint_at(rows.y)
         + weights.z * joint_at(rows.z) + weights.w * joint_at(rows.w);
}

Skinned skinned(int first_row, float morphed) {
    mat3x4 blend = blend_of(first_row);
    return Skinned(vec4(p3d_Vertex.xyz + morphed * morph, 1.0) * blend, vec4(normal, 0.0) * blend);
}
