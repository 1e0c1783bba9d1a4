// A dance floor that is lit from below.
// @preview "../stages/disco.tscn"
#include "../floor.glsl"

void fragment() {
    vec2 at = begin(), place = ground(at) + vec2(65.0, 0.0), size = vec2(130.0, 210.0);
    vec2 cell = floor(place / size), within = abs(fract(place / size) - 0.5) * 2.0;
    float lit = mod(cell.x + cell.y, 2.0);
    vec3 color = mix(floor_color * 0.45, mix(festive(floor(hash(cell) * 6.0)), floor_color, 0.15), lit);
    wash(color * (1.05 - 0.28 * dot(within, within)), 1.0);
    fill(SOOT, joints(at, place, size) - 1.5);
    COLOR = finish(at, glow_color);
}
