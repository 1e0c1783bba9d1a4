// Cobblestones, strewn with confetti.
// @preview "../stages/street_party.tscn"
#include "../floor.glsl"

void fragment() {
    vec2 at = begin(), place = ground(at) / vec2(58.0, 74.0);
    place.x += 0.5 * floor(place.y) + 0.3 * hash(vec2(0.0, place.y));
    vec2 stone = fract(place) - 0.5;
    float edge = sdf_box(stone, vec2(0.46, 0.44), 0.26) + 0.06 * (noise(place * 3.0) - 0.5);
    vec3 color = floor_color * (0.85 + 0.4 * hash(place) + 0.12 * hash_vec3(place)) * (1.0 - 0.5 * stone.y);
    wash(floor_color * 0.35, 1.0);
    fill(color * (0.75 + 0.25 * smoothstep(0.0, 0.16, -edge)), edge * 22.0);
    vec3 dice = hash_vec3(at / vec2(30.0, 16.0));
    vec2 paper = (mod(at, vec2(30.0, 16.0)) - 5.0 - dice.xy * vec2(20.0, 6.0)) * vec2(1.0, 1.7);
    if (dice.z > 0.75) fill(festive(floor(dice.x * 6.0)), sdf_box(turned(paper, dice.y * 9.0), vec2(3.6, 2.0), 0.0));
    COLOR = finish(at, floor_color * 1.7);
}
