// The halo and the spikes that a lens gives a lamp. It is added to whatever is behind.

VARYING vec3 halo;  // from the middle, and its strength

#ifdef VERTEX
in vec3 aim;
in vec2 corner;
in vec2 glow;  // its radius in m, and its strength

void main() {
    vec3 to_eye = normalize(eye.xyz - p3d_Vertex.xyz);
    vec3 right = normalize(vec3(-to_eye.y, to_eye.x + 1e-6, 0.0));
    float facing = ramp(0.0, 0.9, dot(aim, to_eye));
    halo = vec3(corner, glow.y * facing);
    // In front of the lamp's own case and of the beam that carries it.
    vec3 offset = right * corner.x + cross(to_eye, right) * corner.y + 0.6 * to_eye;
    gl_Position = projected(p3d_Vertex.xyz + glow.x * sqrt(facing) * offset);
}
#else
void main() {
    float out_from = dot(halo.xy, halo.xy), fade = max(1.0 - out_from, 0.0);
    float light = 1.0 / (1.0 + 40.0 * out_from);
#if FINISH > 0
    vec3 off_spikes = abs(halo.xy * mat3x2(0.17, 0.98, 0.77, -0.64, 0.94, 0.34));
    light += 0.22 * fade * dot(max(1.0 - 45.0 * off_spikes, 0.0), vec3(1.0));
#endif
    pixel = vec4(vec3(0.9, 0.94, 1.0) * light * fade * fade * halo.z, 0.0);
}
#endif
