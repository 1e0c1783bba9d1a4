// Steep stands that are full of tiny fans and their cameras, and hoardings.
// @preview "../stages/arena.tscn"
#include "../backdrop.glsl"

void gauze(vec2 at) {
    wash(backdrop_color * (0.3 + at.y / 400.0), 1.0);
    vec2 on = bowed(at, 70.0);
    float row = floor(on.y / 9.0), tier = mod(on.y - 150.0, 84.0);
    vec2 seat = vec2(on.x / 8.0 + row * 0.5, row);
    vec3 dice = hash_vec3(seat);
    float aisle = abs(every(on.x * 300.0 / (560.0 - on.y) + 80.0, 160.0)) - 5.0;
    if (on.y > 150.0) {
        vec3 shirt = mix(mix(frame_color, floor_color * 1.5, step(0.5, dice.x)), vec3(1.0, 0.8, 0.65),
                step(0.55, dice.y));
        fill(shirt * (0.2 + 0.36 * dice.z), length((fract(vec2(seat.x, on.y / 9.0)) - 0.5) * vec2(8.0, 9.0)) - 3.3);
        fill(backdrop_color * (1.2 + 0.6 * step(2.0, mod(on.y, 5.0))), aisle);
        fill(balcony_color * 0.6, abs(tier - 6.0) - 7.0);
        fill(floor_color * 1.4, max(abs(tier - 6.0) - 2.0, abs(every(on.x, 26.0)) - 10.0));
    }
    vec3 flash = hash_vec3(at / 44.0);
    if (flash.z > 0.8 && on.y > 165.0) shine(glow_color,
            fade(sdf_star(mod(at, 44.0) - 12.0 - 20.0 * flash.xy, 4, 7.0, 1.2), 7.0));
    vec2 bank = vec2(abs(at.x) - 440.0, at.y - 150.0);
    shine(glow_color, 0.45 * fade(sdf_box(bank, vec2(30.0, 12.0), 4.0), 110.0));
    fill(rig_color, sdf_box(bank, vec2(38.0, 19.0), 3.0));
    fill(glow_color * 1.2, length(abs(vec2(abs(bank.x) - 18.0, bank.y)) - 9.0) - 7.0);
}

void balcony(vec2 at) {
    vec2 on = bowed(at, 24.0), board = vec2(every(on.x, 150.0), on.y - 324.0);
    fill(balcony_color * 0.5, 308.0 - on.y);
    bool odd = mod(which(on.x, 150.0), 2.0) > 0.5;
    fill((odd ? frame_color : floor_color * 1.3) * 0.8, sdf_box(board, vec2(72.0, 13.0), 2.0));
    float chevron = max(abs(every(board.x + abs(board.y), 22.0)) - 4.0, sdf_box(board, vec2(56.0, 8.0), 0.0));
    fill(trim_color * 0.8, odd ? max(sdf_star(vec2(every(board.x, 26.0), board.y), 5, 9.0, 4.0), abs(board.x) - 65.0)
            : chevron);
    rod(rig_color * 2.0, on.y - 306.0, 2.0, -1.0);
}

void fragment() {
    vec2 at = begin();
    if (layer == 0) gauze(at);
    else balcony(at);
    COLOR = finish(at);
}
