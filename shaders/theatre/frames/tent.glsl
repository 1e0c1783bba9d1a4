// The flaps and scallops of a tent, with a drum and a ball.
// @preview "../stages/circus.tscn"
#include "../frame.glsl"

vec3 striped(float across) { return mix(frame_color, vec3(0.97, 0.9, 0.78),
        inside((abs(every(across, 2.0)) - 0.5) * 24.0)); }

void fragment() {
    vec2 at = begin(), side = from_side(at);
    apron(at, frame_color);
    float width = 40.0 + 115.0 * pow(1.0 - at.y / 720.0, 1.8), across = side.x / width * 5.0;
    shadow(side.x - width, 30.0);
    fill(striped(across) * (0.42 + 0.3 * abs(cos(across * PI)) + 0.03 * across), side.x - width);
    rod(trim_color, side.x - width, 3.0, -1.0);

    vec2 drum = side - vec2(92.0, 660.0);
    float staves = max(abs(drum.x) - 50.0 - drum.y * 0.14, abs(drum.y) - 38.0),
            zigzag = abs(every(drum.x, 34.0)) * 4.0 - 34.0 - drum.y;
    shadow(staves, 24.0);
    fill(mix(balcony_color * 1.4, trim_color, inside(zigzag * 0.25)) * (1.0 - squared(drum.x / 70.0)), staves);
    rod(frame_color * 1.1, abs(drum.y) - 36.0, 5.0, abs(drum.x) - 53.0 - drum.y * 0.14);
    vec2 ball = turned(drum + vec2(0.0, 78.0), 0.4);
    vec3 rubber = mix(at.x < 0.0 ? balcony_color * 1.6 : frame_color, trim_color,
            inside(sdf_star(ball, 5, 26.0, 11.0)));
    fill(rubber * (1.15 - length(ball + 14.0) * 0.011), length(ball) - 38.0);

    float scallop = min(at.y - 36.0, length(vec2(every(at.x, 64.0), at.y - 36.0)) - 32.0);
    shadow(scallop, 26.0);
    fill(trim_color * 0.9, scallop - 3.0);
    fill(striped(at.x / 64.0) * (0.55 + at.y * 0.005), scallop);
    rod(balcony_color * 1.3, at.y - 12.0, 13.0, -1.0);
    bulb(vec2(every(at.x, 32.0), at.y - 12.0), 4.0, glow_color);
    COLOR = finish(at);
}
