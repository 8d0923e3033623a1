// The referee's card, carried by one joint of his hand.

uniform vec4 card;  // its colour, and the joint's row in `skinning`

#ifdef VERTEX
uniform samplerBuffer skinning;

void main() {
    int row = int(card.w);
    mat3x4 hand = mat3x4(texelFetch(skinning, row), texelFetch(skinning, row + 1),
                         texelFetch(skinning, row + 2));
    gl_Position = projected(vec4(p3d_Vertex.xyz, 1.0) * hand);
}
#else
void main() { pixel = vec4(card.rgb, 1.0); }
#endif
