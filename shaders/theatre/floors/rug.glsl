// A worn carpet on dark boards.
// @preview "../stages/jazz_cellar.tscn"
#include "../floor.glsl"

void fragment() {
    vec2 at = begin(), place = ground(at), on = (place - vec2(0.0, -1500.0)) * vec2(1.0, 0.7);
    wash(balcony_color * (1.0 + 0.6 * hash(vec2(place.x / 60.0, 0.0)) + 0.3 * noise(place * vec2(0.2, 0.005))), 1.0);
    wash(SOOT, 0.7 * inside(joints(at, place, vec2(60.0, 9000.0)) - 0.7));
    float edge = sdf_box(on, vec2(500.0, 250.0), 0.0), near = foreshortening(at).x;
    vec3 wool = floor_color * 1.25, navy = vec3(0.13, 0.16, 0.32);
    float diamond = abs(every(on.x, 64.0)) + abs(every(on.y, 64.0)), medallion = abs(on.x) * 0.55 + abs(on.y);
    wool = mix(wool, trim_color * 0.6, 0.6 * (1.0 - smoothstep(1.0, 5.0, abs(diamond - 16.0))));
    wool = mix(wool, mix(navy, trim_color * 0.6, smoothstep(0.3, 0.7, sin(medallion * 0.13))),
            1.0 - smoothstep(138.0, 142.0, medallion));
    wool = mix(wool, mix(trim_color * 0.6, navy, smoothstep(11.0, 15.0, diamond)), smoothstep(-66.0, -62.0, edge));
    wool = mix(wool, trim_color * 0.7, 1.0 - smoothstep(3.0, 7.0, abs(abs(edge + 36.0) - 30.0)));
    fill(wool * (0.8 + 0.3 * noise(at * vec2(0.5, 0.9))), edge * near * 0.5);
    COLOR = finish(at, balcony_color * 2.0);
}
