// A polished floor with rings of light let into it.
// @preview "../stages/studio.tscn"
#include "../floor.glsl"

void fragment() {
    vec2 at = begin(), place = ground(at);
    float mirrored = noise(vec2(at.x * 0.02, 0.0)) * fade(at.y - EDGE, 420.0);
    wash(floor_color * 1.25 + trim_color * 0.3 * mirrored, 1.0);
    wash(floor_color * 0.6, inside(joints(at, place, vec2(200.0, 280.0)) - 0.6));
    float podium = oval(at - vec2(0.0, 598.0), vec2(400.0, 76.0));
    fill(floor_color * 1.4 + 0.1, podium);
    neon(abs(podium), 1.8, trim_color);
    fill(trim_color * 0.6, abs(oval(at - vec2(0.0, 594.0), vec2(300.0, 54.0))) - 0.8);
    COLOR = finish(at, trim_color);
}
