// A spectator as a picture that faces the camera, taken from about where the camera is.

VARYING vec2 in_atlas;
flat VARYING vec4 shirt_colour;  // and on low, the level of the atlas that suits his size
flat VARYING vec3 skin_colour;
flat VARYING vec3 hair_colour;

uniform sampler2D atlas;

#ifdef VERTEX
uniform samplerBuffer manners;  // by team and temperament: his picture, its lift, joy and applause
uniform float temperaments;
uniform vec4 atlas_shape;  // its headings, kinds and pictures, and the pitch between its two
uniform samplerBuffer outlines;  // as models/venue/fans.py gives them
uniform vec2 card;  // m
uniform vec3 card_centre;
in vec2 corner;
in vec4 person;  // his heading, his scale, his kind and his team
in vec4 shirt;  // and his reserve
in vec3 skin;
in vec3 hair;

#if defined(FLOODLIGHTS)
const float BRIGHTNESS = 0.86;
#elif defined(DAYLIGHT)
const float BRIGHTNESS = 0.92;  // less than the players', who must stand out against them
#else
const float BRIGHTNESS = 1.08;
#endif
const float CHEST = 0.395;  // as a share of the height of a card
const float COARSEST = 5.0;  // the last level of the atlas that halves it exactly

// Where this corner lies in a picture. `faced` is 1 for a man seen from straight in front.
vec2 on_outline(int picture, float faced, float range) {
    // From the front, the next row hides his legs. Leaving them out halves the pixels drawn.
    bool legless = FINISH == 0 && p3d_Vertex.z > 0.2 && faced > 0.3;
    int first = 4 * picture + 2 * int(legless);
    vec4 sides = texelFetch(outlines, first);
    vec2 heights = texelFetch(outlines, first + 1).xy;
    // From far away and from any side, head and chest are enough.
    float cut = FINISH == 0 && p3d_Vertex.z > 1.2 ? ramp(45.0, 65.0, range) : 0.0;
    float height = mix(mix(heights.x, CHEST, cut), heights.y, corner.y);
    vec2 side = mix(sides.xy, sides.zw, corner.x);
    return vec2(mix(side.x, side.y, (height - heights.x) / (heights.y - heights.x)), height);
}

// In software it is dear to choose the level of the atlas at each pixel, and to read a fine one.
float level_at(vec3 centre) {
    float texel = person.y * card.x * 2.0 * atlas_shape.x / float(textureSize(atlas, 0).x);  // m
    float pixel_span = max(projected(centre).w, 0.01) * eye.w;
    return clamp(floor(log2(pixel_span / texel) + 0.7), 0.0, COARSEST);
}

void main() {
    float whim = fract(shirt.w * 97.0);
    float side = person.w < 0.0 ? 2.0 : person.w;
    vec4 manner = texelFetch(manners, int((side + min(shirt.w, 0.999)) * temperaments));
    vec2 ahead = vec2(cos(person.x), sin(person.x));
    vec3 centre = p3d_Vertex.xyz + person.y * vec3(ahead * card_centre.y, card_centre.z);
    float beat = clocks.x * (9.0 + 4.0 * whim) + 40.0 * whim;
    centre.z += person.y * manner.y + 0.07 * manner.z * abs(sin(0.5 * beat));
    vec3 to_eye = normalize(eye.xyz - centre);
    float range = distance(eye.xyz, centre);
    vec3 right = normalize(vec3(-to_eye.y, to_eye.x + 1e-6, 0.0));

    float mirror = whim < 0.5 ? -1.0 : 1.0;
    float turn = atan(right.y, right.x) - 0.5 * PI - person.x + 0.6 * (fract(whim * 13.0) - 0.5);
    float column = mod(floor(mirror * turn * atlas_shape.x / (2.0 * PI) + 0.5), atlas_shape.x);
    if (to_eye.z > sin(atlas_shape.w)) column += atlas_shape.x;
    float row = (atlas_shape.z - manner.x) * atlas_shape.y - 1.0 - person.z;
    vec2 share = on_outline(int(2.0 * row * atlas_shape.x + column), dot(to_eye.xy, ahead), range);
    in_atlas = (vec2(column, row) + share) / (atlas_shape.xy * vec2(2.0, atlas_shape.z));
    float level = FINISH > 0 ? 0.0 : level_at(centre);
    if (FINISH == 0) in_atlas *= vec2(textureSize(atlas, 0)) * exp2(-level);

    float girth = 1.0 + 0.2 * fract(whim * 7.0);
    vec2 on_card = (share - 0.5) * card * person.y * vec2(mirror * girth, 1.0);
    on_card.x += 0.03 * corner.y * sin(clocks.x * (0.5 + whim) + 40.0 * whim);
    on_card.y += 0.012 * manner.w * corner.y * sin(1.6 * beat);
    // Drawn a little nearer than he is, or the floor would cut off his feet.
    float nearer = 0.3 / max(range, 1.0);
    vec3 place = centre + right * on_card.x + cross(to_eye, right) * on_card.y;
    gl_Position = projected(mix(place, eye.xyz, nearer));

    float light = BRIGHTNESS * sqrt(house_light(centre));
    shirt_colour = vec4(shirt.rgb * light, level);
    skin_colour = skin * light;
    hair_colour = (hair + 0.03) * light;
}
#else
void main() {
#if FINISH == 0
    vec4 mixture = texelFetch(atlas, ivec2(in_atlas), int(shirt_colour.a));
    if (mixture.a < 0.4) discard;
#else
    vec4 mixture = texture(atlas, in_atlas);
    if (mixture.a < 0.2) discard;
#endif
    vec3 colour = mat3(shirt_colour.rgb, skin_colour, hair_colour) * mixture.rgb;
    pixel = vec4(colour + vec3(0.02, 0.024, 0.036) * mixture.a, mixture.a);
}
#endif
