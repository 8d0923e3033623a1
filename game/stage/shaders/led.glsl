// An LED board, which rolls on to its next page every so often.

VARYING vec3 in_pages;  // and its brightness

#ifdef VERTEX
uniform float page_count;
in vec2 uv;

const float PAGE_S = 20.0, ROLL_S = 0.6;

void main() {
    float rolled = floor(clocks.x / PAGE_S) + smoothstep(PAGE_S - ROLL_S, PAGE_S, mod(clocks.x, PAGE_S));
    in_pages = vec3(uv.x, (uv.y - mod(rolled, page_count)) / page_count, mirrored_share(p3d_Vertex.z));
    gl_Position = projected(p3d_Vertex.xyz);
}
#else
uniform sampler2D pages;

void main() { pixel = vec4(texture(pages, in_pages.xy).rgb * in_pages.z, 1.0); }
#endif
