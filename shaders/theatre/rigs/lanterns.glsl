// Paper lanterns and bunting, strung across a street.
// @preview "../stages/street_party.tscn"
#include "../rig.glsl"

float slung(float across) { return 100.0 + 46.0 * cos(every(across - 170.0, 340.0) * PI / 340.0); }

void fragment() {
    vec2 at = begin();
    bunting(vec2(at.x, at.y - 262.0 + 70.0 * squared(at.x / 560.0)), 26.0, 0.85);
    fill(rig_color * 1.6, abs(at.y - slung(at.x)) - 1.2);
    hangers(at, 98.0);
    float index = which(at.x, 68.0);
    vec2 lantern = vec2(every(at.x, 68.0), at.y - slung(index * 68.0) - 22.0);
    if (mod(index, 5.0) > 0.5) {
        float paper = oval(lantern, vec2(16.0, 15.0));
        shine(festive(index), 0.4 * fade(paper, 20.0));
        fill(rig_color, sdf_box(lantern, vec2(6.0, 18.0), 1.0));
        fill(mix(festive(index), glow_color * 1.2, fade(length(lantern), 34.0)) * (0.92 + 0.08 * sin(lantern.y * 1.5)),
                paper);
    }
    COLOR = canvas;
}
