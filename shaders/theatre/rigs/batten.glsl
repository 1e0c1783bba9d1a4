// A pipe on two chains, between chandeliers.
// @preview "../stages/theatre.tscn"
#include "../rig.glsl"

void chandelier(vec2 at) {
    shine(glow_color, 0.3 * fade(length(at), 170.0));
    fill(trim_color * 0.6, max(abs(at.x) - 1.2, at.y - 24.0));
    for (int tier = 0; tier < 2; tier++) {
        float reach = tier == 0 ? 42.0 : 24.0, top = tier == 0 ? 0.0 : -22.0;
        vec2 on = at - vec2(0.0, top);
        fill(trim_color * 0.85, max(abs(oval(on, vec2(reach, 16.0))) - 1.3, -on.y));
        vec2 drop = vec2(every(on.x, 7.0),
                on.y - 8.0 - 16.0 * sqrt(max(1.0 - squared(which(on.x, 7.0) * 7.0 / reach), 0.0)));
        fill(glow_color * 0.85, max(abs(drop.x) * 0.9 + abs(drop.y) * 0.36 - 1.6, abs(on.x) - reach));
        float spacing = reach / (tier == 0 ? 2.0 : 1.0);
        vec2 candle = vec2(on.x - clamp(which(on.x, spacing) * spacing, -reach, reach), on.y);
        fill(trim_color * 0.8, box(candle, vec2(0.0, 3.0), vec2(1.3, 8.0), 1.0));
        bulb(candle + vec2(0.0, 8.0), 2.8, glow_color);
    }
}

void fragment() {
    vec2 at = begin();
    chandelier(vec2(abs(at.x) - 170.0, at.y - 158.0));
    rod(rig_color, at.y - 88.0, 4.0, -1.0);
    hangers(at, 88.0);
    COLOR = canvas;
}
