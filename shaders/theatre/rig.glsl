// What rigs share.
// @preview "stages/theatre.tscn"
#include "paint.glsl"

// The clamps that the three spots hang from, below a bar at this height.
void hangers(vec2 at, float bar) {
    float across = abs(at.x) < 170.0 ? at.x : abs(at.x) - 340.0;
    rod(rig_color, across, 3.0, max(bar - at.y, at.y - 108.0));
    fill(rig_color * 0.7, box(vec2(across, at.y), vec2(0.0, bar), vec2(7.0), 2.0));
}
