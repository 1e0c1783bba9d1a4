// A ring's corner posts and ropes, a pair of gloves, and pennants.
// @preview "../stages/arena.tscn"
#include "../frame.glsl"

void glove(vec2 at, vec3 leather) {
    float mitt = sdf_blend(oval(at - vec2(0.0, 22.0), vec2(18.0, 23.0)), oval(at - vec2(16.0, 15.0), vec2(7.0, 12.0)),
            3.0);
    fill(SOOT, mitt - 1.5);
    fill(leather * (1.3 - length(at - vec2(-5.0, 16.0)) * 0.022), mitt);
    fill(trim_color * 0.9, box(at, vec2(0.0, -3.0), vec2(12.0, 7.0), 3.0));
}

void fragment() {
    vec2 at = begin(), side = from_side(at);
    vec3 corner = at.x < 0.0 ? frame_color : floor_color * 1.45;
    wash(SOOT, 0.8 * max(1.0 - smoothstep(0.0, 130.0, side.x), 1.0 - smoothstep(10.0, 70.0, at.y)));
    apron(at, frame_color);
    for (int rope = 0; rope < 3; rope++) {
        float level = 392.0 + 46.0 * float(rope), toward = max(134.0 - side.x, 0.0);
        float off = (at.y - level - toward * (0.55 + 0.36 * float(rope))) * (0.88 - 0.13 * float(rope));
        rod(rope == 0 ? frame_color : rope == 1 ? trim_color : floor_color * 1.6, off, 4.5 + toward * 0.03,
                side.x - 134.0);
    }
    rod(rig_color * 2.6, side.x - 140.0, 8.0, abs(at.y - 450.0) - 96.0);
    float pad = box(side, vec2(140.0, 440.0), vec2(18.0, 70.0), 10.0);
    fill(corner * (0.6 + 0.5 * smoothstep(0.0, 14.0, -pad)), pad);
    fill(trim_color, sdf_star(side - vec2(140.0, 440.0), 5, 11.0, 4.6));
    fill(trim_color * 0.8, sdf_segment(vec2(abs(side.x - 80.0), at.y), vec2(0.0, 40.0), vec2(21.0, 200.0)) - 1.2);
    glove(turned(side - vec2(57.0, 216.0), -0.15) / 1.3, corner);
    glove(turned(side - vec2(103.0, 204.0), 0.2) / 1.3, corner);
    vec2 pennant = vec2(every(at.x, 80.0), at.y);
    float cloth = max(abs(pennant.x) - 28.0, (pennant.y - 54.0 + abs(pennant.x) * 0.6) * 0.85);
    fill((mod(which(at.x, 80.0), 2.0) > 0.5 ? frame_color : floor_color * 1.3) * (0.5 + at.y * 0.008), cloth);
    fill(trim_color * 0.85, sdf_star(pennant - vec2(0.0, 24.0), 5, 12.0, 5.0));
    COLOR = finish(at);
}
