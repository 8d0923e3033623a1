// A lamp's reflection in the varnish: a streak towards the viewer, broken up by the planks.

VARYING vec3 streak;  // from the middle, and its strength
VARYING vec2 place;

#ifdef VERTEX
in vec3 aim;
in vec2 corner;
in vec2 glow;  // its radius in m, and its strength

void main() {
    float share = eye.z / (eye.z + p3d_Vertex.z);
    vec2 middle = mix(eye.xy, p3d_Vertex.xy, share);
    vec3 to_lamp = normalize(p3d_Vertex.xyz - vec3(middle, 0.0));
    vec2 along = normalize(to_lamp.xy + 1e-6);
    vec2 size = glow.x * share * vec2(1.0, 2.0 / max(to_lamp.z, 0.2));
    place = middle + mat2(along.y, -along.x, along) * (corner * size);
    float grazing = 1.0 - to_lamp.z;
    streak = vec3(corner, glow.y * (0.4 + grazing * grazing) * ramp(0.0, 0.7, -dot(aim, to_lamp)));
    gl_Position = projected(vec3(place, 0.0));
}
#else
uniform vec2 half_floor;

void main() {
    float plank = floor(place.y / 0.057);
    float cupping = (fract(plank * 0.618) - 0.5) * ramp(0.06, 0.02, fwidth(place.y));
    vec2 from_middle = streak.xy + vec2(0.1, 0.16) * cupping;
    float fade = max(1.0 - 1.2 * dot(from_middle, from_middle), 0.0);
    vec2 on_floor = step(abs(place), half_floor);
    float light = fade * fade * fade * streak.z * on_floor.x * on_floor.y;
    pixel = vec4(vec3(0.9, 0.92, 1.0) * light, 0.0);
}
#endif
