// A screen that gives its own light. Close up, its lamps show.

VARYING vec3 in_picture;  // and its height

#ifdef VERTEX
in vec2 uv;

void main() {
    in_picture = vec3(uv, p3d_Vertex.z);
    gl_Position = projected(p3d_Vertex.xyz);
}
#else
uniform sampler2D picture;

void main() {
    vec3 colour = texture(picture, in_picture.xy, mirror_fade > 0.0 ? 1.5 : -0.4).rgb;
#if FINISH > 0
    vec2 lamps = in_picture.xy * vec2(textureSize(picture, 0)) * 0.5;
    vec2 wave = cos(2.0 * PI * lamps);
    colour *= 1.0 - 0.1 * (1.0 + wave.x + wave.y) * ramp(0.4, 0.15, length(fwidth(lamps)));
#endif
    pixel = vec4(colour, mirror_fade > 0.0 ? 0.5 : 1.0) * mirrored_share(in_picture.z);
}
#endif
