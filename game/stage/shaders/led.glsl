// An LED board, which rolls on to its next page every so often.

VARYING vec3 in_pages;  // and its height

#ifdef VERTEX
uniform float page_count;
in vec2 uv;

const float PAGE_S = 20.0, ROLL_S = 0.6;

void main() {
    float rolling = ramp(PAGE_S - ROLL_S, PAGE_S, mod(clocks.x, PAGE_S));
    float turned = mod(floor(clocks.x / PAGE_S), page_count) + rolling;
    in_pages = vec3(uv.x, (uv.y - turned) / page_count, p3d_Vertex.z);
    gl_Position = projected(p3d_Vertex.xyz);
}
#else
uniform sampler2D pages;

void main() {
    // A board under the floor stands in for its own reflection, where there is no mirror.
    float height = in_pages.z;
    bool reflected = mirror_fade > 0.0 || height < 0.0;
    float blur = reflected ? min(1.0 + 2.0 * abs(height), 3.0) : 0.0;
    float share = height < 0.0 ? 0.26 + 0.31 * height : max(mirrored_share(height), 0.35);
    pixel = vec4(texture(pages, in_pages.xy, blur).rgb, reflected ? 0.5 : 1.0) * share;
}
#endif
