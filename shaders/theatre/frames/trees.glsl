// Trees that are hung with fairy lights, and long grass.
// @preview "../stages/festival.tscn"
#include "../frame.glsl"

// Leaves wherever the field is negative.
void foliage(vec2 at, float field, float brightness) {
    vec3 leaf = cell_noise(at / 21.0);
    vec3 color = frame_color * brightness * (0.5 + 0.7 * leaf.z) * (1.2 - 0.6 * leaf.x);
    fill(color + trim_color * 0.1 * fade(-field, 60.0) * leaf.z, field + leaf.x * 22.0 - 12.0);
}

void fragment() {
    vec2 at = begin(), side = from_side(at);
    float trunk = side.x - 38.0 - 12.0 * sin(at.y * 0.009 + sign(at.x)), girth = 25.0 + 22.0 * pow(at.y / 720.0, 6.0);
    rod(vec3(0.26, 0.16, 0.12) * (0.6 + 0.6 * noise(vec2(trunk * 0.25, at.y * 0.025))), -trunk, girth, -1.0);
    float crown = sdf_blend(oval(side - vec2(0.0, 70.0), vec2(146.0, 215.0)), oval(side, vec2(400.0, 56.0)), 30.0);
    foliage(at, crown, 0.7);
    foliage(at + 50.0, crown + 34.0, 1.15);
    foliage(at, oval(side - vec2(20.0, 720.0), vec2(135.0, 96.0)), 1.1);
    float coil = every(at.y + trunk * 0.5, 46.0);
    if (at.y > 280.0 && at.y < 620.0 && abs(trunk) < girth + 6.0) bulb(vec2(every(trunk, 17.0), coil), 2.4,
            glow_color * 0.8);
    float wire = at.y - 6.0 - 26.0 * abs(sin(at.x * PI / 256.0));
    fill(SOOT, abs(wire) - 1.0);
    bulb(vec2(every(at.x, 32.0), wire - 5.0), 3.4, mix(glow_color, festive(which(at.x, 32.0)), 0.6));
    float blade = which(at.x, 7.0);
    fill(frame_color * (0.6 + 0.7 * hash(vec2(blade, 1.0))),
            (706.0 - 22.0 * hash(vec2(blade, 0.0)) - at.y) * 0.15 + abs(every(at.x, 7.0)));
    COLOR = finish(at);
}
