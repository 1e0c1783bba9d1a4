// A girder with a scoreboard for each corner.
// @preview "../stages/arena.tscn"
#include "../rig.glsl"

// The lit bars of a digit, given as bits: top, middle, bottom, then upper left and right, and lower left and right.
float digit(vec2 at, int bars) {
    float field = 99.0;
    for (int bar = 0; bar < 7; bar++) {
        vec2 middle = bar < 3 ? vec2(0.0, float(bar - 1) * 16.0) : vec2((bar - 3) & 1, (bar - 3) >> 1) * 16.0 - 8.0;
        if ((bars >> bar & 1) == 1) field = min(field, box(at, middle, bar < 3 ? vec2(6.5, 2.2) : vec2(2.2, 6.8), 2.0));
    }
    return field;
}

void fragment() {
    vec2 at = begin();
    girder(at - vec2(0.0, 72.0), 13.0, rig_color * 2.0, -1.0);
    hangers(at, 86.0);
    vec2 board = at - vec2(170.0 * sign(at.x), 160.0);
    vec3 corner = at.x < 0.0 ? frame_color : floor_color * 1.5;
    fill(rig_color, max(abs(abs(board.x) - 44.0) - 1.2, abs(board.y + 56.0) - 20.0));
    shadow(sdf_box(board, vec2(64.0, 42.0), 6.0), 30.0);
    fill(corner, sdf_box(board, vec2(64.0, 42.0), 6.0));
    fill(SOOT, box(board, vec2(0.0, 7.0), vec2(58.0, 29.0), 3.0));
    fill(trim_color, max(sdf_star(vec2(every(board.x, 20.0), board.y + 32.0), 5, 6.5, 2.8), abs(board.x) - 50.0));
    int bars = board.x < 0.0 ? (at.x < 0.0 ? 55 : 80) : (at.x < 0.0 ? 87 : 127);  // 23 and 18
    float score = digit((board - vec2(18.0 * sign(board.x), 7.0)) / 1.2, bars);
    shine(vec3(1.0, 0.6, 0.1), 0.3 * fade(score, 14.0));
    fill(vec3(1.0, 0.8, 0.25), score);
    COLOR = canvas;
}
