// Two television cameras, and a viewfinder's corners.
// @preview "../stages/studio.tscn"
#include "../frame.glsl"

void camera(vec2 at) {
    vec3 shell = frame_color * 1.5;
    float legs = min(sdf_segment(vec2(abs(at.x - 70.0), at.y), vec2(4.0, 530.0), vec2(58.0, 684.0)),
            sdf_segment(at, vec2(70.0, 500.0), vec2(70.0, 690.0)));
    fill(shell * (0.9 - legs * 0.12), min(legs - 4.5, box(at, vec2(70.0, 620.0), vec2(36.0, 2.5), 0.0)));
    fill(SOOT, min(length(vec2(abs(at.x - 70.0) - 58.0, at.y - 690.0)) - 9.0,
            box(at, vec2(70.0, 516.0), vec2(19.0, 16.0), 5.0)));
    vec2 on = turned(at - vec2(62.0, 462.0), -0.1);
    float body = sdf_box(on, vec2(54.0, 38.0), 9.0);
    shine(trim_color, 0.3 * fade(body, 50.0));
    rod(frame_color, on.y, 21.0, abs(on.x - 62.0) - 18.0);
    rod(trim_color, on.y, 22.0, abs(on.x - 66.0) - 2.0);
    fill(frame_color * 0.9, max(abs(on.y) * 0.85 - 19.0 - (on.x - 78.0) * 0.5, abs(on.x - 87.0) - 10.0));
    fill(glow_color * 0.8, max(abs(on.y) - 32.0, abs(on.x - 96.0) - 1.5));
    fill(shell * 0.7, box(on, vec2(-18.0, -54.0), vec2(30.0, 19.0), 4.0));
    fill(trim_color * 0.8, box(on, vec2(-18.0, -55.0), vec2(24.0, 13.0), 2.0));
    fill(shell * (1.0 - on.y * 0.008), body);
    fill(frame_color * 0.5, max(abs(every(on.x, 7.0)) - 1.5, box(on, vec2(-21.0, 10.0), vec2(23.0, 14.0), 0.0)));
    fill(frame_color * 0.5, abs(length(on - vec2(27.0, 10.0)) - 11.0) - 3.0);
    fill(glow_color * 0.8, max(body, abs(on.y + 20.0) - 3.0));
    bulb(on - vec2(36.0, -44.0), 6.0, vec3(1.0, 0.05, 0.05));
}

void fragment() {
    vec2 at = begin(), side = from_side(at);
    wash(SOOT, 0.85 * max(1.0 - smoothstep(20.0, 160.0, side.x), 1.0 - smoothstep(10.0, 70.0, at.y)));
    apron(at, frame_color);
    fill(glow_color * 0.9, max(abs(min(side.x - 30.0, side.y - 26.0)) - 2.0, max(side.x - 120.0, side.y - 106.0)));
    bulb(at - vec2(-580.0, 56.0), 9.0, vec3(1.0, 0.05, 0.05));
    camera(side);
    COLOR = finish(at);
}
