// A grid of pipes with softboxes, and a microphone on a boom.
// @preview "../stages/studio.tscn"
#include "../rig.glsl"

void fragment() {
    vec2 at = begin();
    girder(at - vec2(0.0, 70.0), 11.0, rig_color * 1.5, -1.0);
    hangers(at, 82.0);
    vec2 lamp = turned(vec2(abs(at.x) - 430.0, at.y - 128.0), -0.35);
    rod(rig_color, abs(at.x) - 436.0, 2.5, abs(at.y - 98.0) - 16.0);
    fill(SOOT * 2.0, max(abs(lamp.x) - 36.0 - lamp.y * 1.1, abs(lamp.y + 10.0) - 12.0));
    shine(glow_color, 0.45 * fade(box(lamp, vec2(0.0, 8.0), vec2(34.0, 6.0), 3.0), 90.0));
    fill(glow_color, box(lamp, vec2(0.0, 7.0), vec2(38.0, 7.0), 3.0));
    fill(rig_color * 1.8, sdf_segment(at, vec2(290.0, 60.0), vec2(178.0, 128.0)) - 2.2);
    float muff = sdf_segment(at, vec2(182.0, 126.0), vec2(140.0, 154.0)) - 10.0 + 2.5 * noise(at * 0.7);
    fill(vec3(0.4 + 0.2 * noise(at * 0.6) - (at.y + at.x * 0.66 - 246.0) * 0.014), muff);
    COLOR = canvas;
}
