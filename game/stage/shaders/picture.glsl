// Copies the multisampled scene to the window, a little darker in the corners as a lens is.

VARYING vec2 from_middle;

#ifdef VERTEX
void main() {
    from_middle = p3d_Vertex.xy;
    gl_Position = vec4(p3d_Vertex.xy, 0.0, 1.0);
}
#else
uniform sampler2D picture;

void main() {
    vec3 colour = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
    float radius = dot(from_middle, from_middle);
    pixel = vec4(colour * (1.0 - 0.045 * radius * radius), 1.0);
}
#endif
