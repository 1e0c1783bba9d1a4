// Two poles, a high wire, a trapeze and a hoop of fire.
// @preview "../stages/circus.tscn"
#include "../rig.glsl"

void fragment() {
    vec2 at = begin();
    float pole = abs(at.x) - 440.0;
    rod(mix(frame_color, vec3(0.9, 0.84, 0.7), inside(abs(every(at.y + pole, 36.0)) - 9.0)) * 0.8, pole, 8.0, -1.0);
    rod(trim_color * 0.8, at.y - 186.0, 3.5, abs(pole + 8.0) - 30.0);
    rod(rig_color, at.y - 90.0, 2.5, -1.0);
    hangers(at, 90.0);
    vec2 swing = turned(at - vec2(-190.0, 40.0), 0.16);
    fill(vec3(0.95, 0.9, 0.78), max(abs(abs(swing.x) - 32.0) - 1.3, swing.y - 170.0));
    rod(trim_color * 1.2, swing.y - 170.0, 3.6, abs(swing.x) - 42.0);
    vec2 hoop = at - vec2(175.0, 200.0);
    fill(rig_color, max(abs(hoop.x) - 1.2, hoop.y + 38.0));
    float ring = abs(length(hoop) - 38.0), lick = noise(hoop * vec2(0.2, 0.07));
    float flame = abs(length(hoop + vec2(0.0, 9.0 * lick)) - 41.0) - 11.0 * lick;
    shine(vec3(1.0, 0.4, 0.05), 0.55 * fade(ring, 80.0));
    fill(mix(vec3(1.0, 0.3, 0.04), vec3(1.0, 0.9, 0.35), smoothstep(0.0, 6.0, -flame)), flame);
    fill(trim_color * 1.2, ring - 2.5);
    COLOR = canvas;
}
