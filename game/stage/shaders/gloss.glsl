// The reflection in the varnish: the mirrored scene, smeared towards the viewer as on a real floor.

VARYING vec3 place;
VARYING vec3 on_screen;

#ifdef VERTEX
void main() {
    place = p3d_Vertex.xyz;
    gl_Position = projected(place);
    on_screen = gl_Position.xyw;
}
#else
uniform sampler2D mirror;

void main() {
    vec2 uv = 0.5 + 0.5 * on_screen.xy / on_screen.z;
    vec2 texel = 1.0 / vec2(textureSize(mirror, 0));
    vec2 smear = vec2(0.4 * texel.x, 1.7 * texel.y);
    // Each plank is cupped a little, which makes a reflection's edges ripple.
    float cupping = sin(place.y * 110.2) * ramp(0.03, 0.01, fwidth(place.y));
    uv += smear * vec2(0.8, 0.5) * cupping;
    vec4 seen = 0.3 * (texture(mirror, uv + smear * vec2(1.0, -0.5))
                     + texture(mirror, uv + smear * vec2(-1.0, 0.5)))
              + 0.2 * (texture(mirror, uv + smear * 1.6) + texture(mirror, uv - smear * 1.6));
    float grazing = 1.0 - normalize(eye.xyz - place).z;
    float strength = 0.12 + 0.36 * grazing * grazing;
    pixel = strength * vec4(seen.rgb, 1.1 * seen.a);
}
#endif
