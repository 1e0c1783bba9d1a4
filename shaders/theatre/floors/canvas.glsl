// Waxed boards.
// @preview "../stages/theatre.tscn"
#include "../floor.glsl"

void fragment() {
    vec2 at = begin(), place = ground(at);
    float board = floor(place.x / 74.0);
    place.y += hash(vec2(board, 0.0)) * 700.0;
    float tone = hash(vec2(board, place.y / 700.0));
    float grain = fractal_noise(vec2(place.x * 0.16 + tone * 90.0, place.y * 0.006), 3);
    wash(floor_color * (0.68 + 0.26 * tone + 0.34 * grain), 1.0);
    wash(floor_color * 0.25, 0.85 * inside(joints(at, place, vec2(74.0, 700.0)) - 0.7));
    COLOR = finish(at, trim_color);
}
