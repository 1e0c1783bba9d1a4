// An arch of girders on two towers, with stacks of loudspeakers.
// @preview "../stages/festival.tscn"
#include "../rig.glsl"

void fragment() {
    vec2 at = begin();
    girder(vec2(at.y, abs(at.x) - 462.0), 12.0, rig_color * 0.7, 80.0 - at.y);
    girder(vec2(at.x, at.y - 56.0 - 30.0 * squared(at.x / 470.0)), 13.0, rig_color, abs(at.x) - 490.0);
    hangers(at, at.x * at.x < 3e4 ? 70.0 : 85.0);
    vec2 stack = vec2(abs(at.x) - 416.0 - squared(max(at.y - 110.0, 0.0) / 34.0), at.y - 170.0);
    fill(SOOT, max(abs(abs(stack.x) - 14.0) - 1.0, abs(stack.y + 62.0) - 16.0));
    vec2 cabinet = vec2(stack.x, every(stack.y, 20.0));
    fill(SOOT * 2.5, max(sdf_box(cabinet, vec2(24.0, 9.3), 2.0), abs(stack.y) - 50.0));
    fill(rig_color * 0.45, max(abs(length(vec2(abs(cabinet.x) - 11.0, cabinet.y)) - 5.0) - 1.2, abs(stack.y) - 50.0));
    COLOR = canvas;
}
