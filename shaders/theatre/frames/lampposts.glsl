// Street lamps with balloons tied to them, and bunting.
// @preview "../stages/street_party.tscn"
#include "../frame.glsl"

void lamppost(vec2 at) {
    shine(glow_color, 0.6 * fade(length(at - vec2(0.0, 232.0)), 150.0));
    rod(frame_color * 1.4, at.x, 6.0 + 7.0 * smoothstep(580.0, 600.0, at.y) + 8.0 * smoothstep(670.0, 690.0, at.y),
            262.0 - at.y);
    rod(frame_color * 1.6, at.y - (at.y > 450.0 ? 584.0 : 296.0), 3.5, abs(at.x) - (at.y > 450.0 ? 14.0 : 28.0));
    float glass = max(abs(at.x) - 21.0 + (at.y - 234.0) * 0.24, abs(at.y - 234.0) - 27.0);
    fill(frame_color, min(glass - 3.5, max(abs(at.x) - (at.y - 178.0) * 1.2, at.y - 207.0) * 0.64));
    fill(mix(glow_color, vec3(1.0), fade(length(at - vec2(0.0, 236.0)), 50.0)), max(glass, 1.0 - abs(at.x)));
    fill(frame_color, length(at - vec2(0.0, 175.0)) - 5.0);
}

void balloon(vec2 at, vec2 place, float index) {
    fill(vec3(0.7), sdf_segment(at, place, vec2(76.0, 560.0)) - 0.5);
    vec2 on = at - place;
    fill(festive(index) * (1.0 - length(on + 8.0) * 0.013) + 0.6 * fade(length(on + vec2(8.0, 11.0)), 14.0),
            oval(on, vec2(22.0, 27.0)));
}

void fragment() {
    vec2 at = begin(), side = from_side(at);
    wash(SOOT, 0.7 * (1.0 - smoothstep(0.0, 130.0, side.x)));
    apron(at, floor_color * 1.6);
    lamppost(side - vec2(76.0, 0.0));
    float first = step(0.0, at.x) * 3.0;
    balloon(side, vec2(118.0, 396.0), first);
    balloon(side, vec2(38.0, 412.0), first + 1.0);
    balloon(side, vec2(128.0, 452.0), first + 2.0);
    bunting(vec2(at.x, at.y - 2.0 - 26.0 * abs(cos(at.x * PI / 640.0))), 44.0, 0.9);
    COLOR = finish(at);
}
