// Velvet curtains that are tied back, under a swagged valance.
// @preview "../stages/theatre.tscn"
#include "../frame.glsl"
#include "../velvet.glsl"

const float TIE = 455.0;

void curtain(vec2 at) {
    float above = clamp(at.y / TIE, 0.0, 1.0), below = max(at.y - TIE, 0.0) / (720.0 - TIE);
    float width = mix(160.0, 62.0, pow(above, 3.2)) + 58.0 * sqrt(below + 0.004) - 3.7;
    float edge = (at.x - width) * mix(1.0, 0.8, above * step(at.y, TIE));
    shadow(edge, 26.0);
    vec3 cloth = velvet(frame_color, at.x / width * 5.2) * (0.6 + 0.4 * at.x / width)
            * (1.0 - 0.5 * fade(abs(at.y - TIE), 70.0));
    fill(cloth * (1.0 + 0.6 * glow_color * fade(720.0 - at.y, 420.0)), edge);
    rod(trim_color * 0.8, edge + 3.0, 3.0, -1.0);
    float cord = at.y - TIE + 14.0 - 18.0 * sin(at.x / 42.0);
    rod(trim_color * (0.85 + 0.2 * sin(at.x + at.y)), cord, 5.0, at.x - 66.0);
    vec2 tassel = at - vec2(56.0, TIE + 44.0);
    fill(trim_color * 0.7, max(abs(tassel.x) - 1.5, abs(tassel.y + 20.0) - 20.0));
    fill(trim_color * (0.7 + 0.2 * sin(tassel.x * 2.0)),
            max(abs(tassel.x) - 4.0 - tassel.y * 0.18, abs(tassel.y - 18.0) - 18.0));
    fill(trim_color, length(tassel) - 6.0);
}

void valance(vec2 at) {
    float across = every(at.x, 256.0), sag = cos(across * PI / 256.0), hem = 34.0 + 40.0 * sag;
    shadow(at.y - hem - 8.0, 30.0);
    fill(velvet(frame_color, at.y / hem * 3.3) * (0.55 + 0.45 * sag), at.y - hem);
    fringe((at.y - hem) * 0.93, at.x, 11.0);
    vec2 knot = vec2(abs(across) - 128.0, at.y - 28.0);
    fill(trim_color * (0.95 - length(knot) * 0.025), sdf_star(knot, 10, 17.0, 13.0));
    fill(frame_color * 0.8, length(knot) - 5.0);
    rod(trim_color * 0.8, at.y - 3.0, 7.0, -1.0);
}

void fragment() {
    vec2 at = begin();
    apron(at, floor_color * 0.6);
    curtain(from_side(at));
    valance(at);
    COLOR = finish(at);
}
