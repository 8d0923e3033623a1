// A goal's net. Its cords are painted on sheets, and fade to a veil in the distance.

VARYING vec3 cords;  // m along them both ways, and their brightness

#ifdef VERTEX
uniform vec4 hits[3];  // where the ball struck a net, and how many seconds ago
uniform vec4 pushes[3];  // m that the net is displaced there
uniform vec4 pocket;  // the ball, and m that it holds the back of the net out by
in vec3 normal;
in vec2 weave;
in float slack;

void main() {
    vec3 place = p3d_Vertex.xyz;
    vec3 moved = 0.012 * normal * sin(1.7 * clocks.x + 1.3 * (place.y + place.z));
    for (int hit = 0; hit < 3; hit++) {
        // A sharp pocket at first, which spreads through the net as it dies away.
        float gap = distance(place, hits[hit].xyz), spread = 0.9 + 1.6 * hits[hit].w;
        float ripple = 1.0 + 0.25 * sin(7.0 * gap - 22.0 * hits[hit].w) * min(gap, 1.0);
        moved += pushes[hit].xyz * ripple * exp(-gap * gap / (spread * (gap + 0.5)));
    }
    moved.z *= ramp(0.0, 0.4, place.z);
    // Cords under tension run nearly straight to the ball, so its pocket is a cone.
    vec3 from_tip = place - pocket.xyz + vec3(sign(pocket.x) * (pocket.w - ball.w), 0.0, 0.0);
    float taut = exp(-max(length(from_tip) - 0.16, 0.0) / (0.3 + 0.9 * pocket.w));
    float pulled = (pocket.w + 0.07 * ramp(0.0, 0.1, pocket.w)) * taut * ramp(0.0, 0.3, slack);
    moved *= slack;
    moved.x *= 1.0 - 0.8 * taut * ramp(0.0, 0.1, pocket.w);
    place += moved + vec3(sign(pocket.x) * pulled, 0.0, 0.0);
    // The net wraps round a ball that leans on it, from either side.
    vec3 from_ball = place - ball.xyz;
    float through = dot(from_ball, normal);
    float held = max(ball.w + 0.02 - abs(through), 0.0) * ramp(0.6, 0.1, length(from_ball));
    place += normal * sign(through) * held;
    cords = vec3(weave, 0.88 + 0.1 * abs(dot(normal, SUN)));
    gl_Position = projected(vec3(place.xy, max(place.z, 0.0)));
}
#else
const float MESH = 0.12, CORD_RADIUS = 0.0045;  // m

void main() {
    vec2 size = 1.2 * fwidth(cords.xy) + 1e-6;
    vec2 offset = (fract(cords.xy / MESH + 0.5) - 0.5) * MESH;
    vec2 cover = vec2(band(offset.x, CORD_RADIUS, size.x), band(offset.y, CORD_RADIUS, size.y));
    // From afar it is thicker than life, as it is on television, where white cords glare.
    vec2 blurred = clamp(size / 0.05 - 0.8, 0.0, 1.0);
    cover = mix(cover * (1.0 + 14.0 * min(size, 0.06)), vec2(0.15), blurred);
    pixel = vec4(vec3(cords.z), 1.0) * (cover.x + cover.y - cover.x * cover.y);
}
#endif
