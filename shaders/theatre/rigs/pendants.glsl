// A copper pipe, and enamel shades on their flexes.
// @preview "../stages/jazz_cellar.tscn"
#include "../rig.glsl"

void fragment() {
    vec2 at = begin();
    rod(trim_color * 0.5, at.y - 92.0, 5.0, -1.0);
    rod(trim_color * 0.6, at.y - 92.0, 7.5, abs(every(at.x + 60.0, 230.0)) - 5.0);
    hangers(at, 92.0);
    vec2 lamp = vec2(abs(at.x) - (abs(at.x) > 300.0 ? 430.0 : 170.0), at.y - 140.0);
    shine(trim_color, 0.4 * fade(length(lamp), 260.0)
            * (1.0 - smoothstep(0.0, 40.0, abs(lamp.x) - lamp.y * 0.9 - 6.0)) * step(0.0, lamp.y));
    fill(SOOT, box(lamp, vec2(0.0, -30.0), vec2(1.0, 14.0), 0.0));
    bulb(lamp - vec2(0.0, 1.0), 6.5, trim_color);
    fill(rig_color * (1.3 - 0.02 * abs(lamp.x + 8.0)), max(oval(lamp, vec2(27.0, 20.0)), lamp.y));
    rod(trim_color, lamp.y, 1.5, abs(lamp.x) - 28.0);
    COLOR = canvas;
}
