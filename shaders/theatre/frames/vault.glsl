// A low brick vault, with a double bass and a table by candlelight.
// @preview "../stages/jazz_cellar.tscn"
#include "../frame.glsl"

void vault(vec2 at) {
    float opening = sdf_box(at - vec2(0.0, 500.0), vec2(545.0, 450.0), 215.0);
    vec2 corner = max(vec2(abs(at.x) - 330.0, 265.0 - at.y), 0.0);
    float around = min(abs(at.x), 330.0) + atan(corner.x, corner.y + 1e-4) * 240.0 + max(at.y - 265.0, 0.0);
    float course = floor(opening / 52.0), along = around + 13.0 * course;
    float brick = sdf_box(vec2(every(along, 26.0), mod(opening, 52.0) - 26.0), vec2(11.5, 24.5), 3.0)
            + noise(at * 0.25) - 0.5;
    shadow(-opening, 60.0);
    fill(frame_color * 0.14, -opening);
    float tone = hash(vec2(which(along, 26.0), course + 9.0 * sign(at.x)));
    fill(frame_color * (0.55 + 0.45 * tone + 0.15 * noise(at * 0.3)) * (0.25 + fade(opening, 220.0)),
            max(brick, -opening));
}

void bass(vec2 at) {
    at = turned(at, -0.07);
    float body = sdf_blend(oval(at - vec2(0.0, 44.0), vec2(62.0, 60.0)), oval(at + vec2(0.0, 56.0), vec2(47.0, 50.0)),
            18.0);
    body = max(body, 19.0 - length(vec2(abs(at.x) - 53.0, at.y + 12.0)));
    shadow(body, 30.0);
    fill(vec3(0.66, 0.29, 0.09) * (0.5 + 0.55 * smoothstep(0.0, 26.0, -body)), body);
    fill(trim_color * 0.7, abs(body + 1.0) - 1.0);
    fill(SOOT, max(abs(abs(at.x) - 24.0 - 4.0 * sin((at.y - 14.0) * 0.1)) - 2.0, abs(at.y - 14.0) - 24.0));
    fill(vec3(0.5, 0.22, 0.08), min(length(at + vec2(0.0, 232.0)) - 12.0,
            sdf_box(vec2(at.x, abs(at.y + 208.0) - 6.0), vec2(17.0, 2.5), 2.0)));
    fill(SOOT * 2.0, min(box(at, vec2(0.0, -112.0), vec2(7.5, 108.0), 2.0),
            box(at, vec2(0.0, 92.0), vec2(max(11.0 - (at.y - 50.0) * 0.17, 2.0), 42.0), 0.0)));
    fill(trim_color, box(at, vec2(0.0, 26.0), vec2(13.0, 2.0), 0.0));
    wash(vec3(0.85), 0.7 * inside(max(abs(abs(abs(at.x) - 3.6) - 1.8) - 0.4, abs(at.y + 75.0) - 130.0)));
}

void table(vec2 at) {
    shine(trim_color, 0.45 * fade(length(at + vec2(10.0, 40.0)), 150.0));
    fill(SOOT * 2.0, min(box(at, vec2(0.0, 56.0), vec2(5.0, 56.0), 0.0), oval(at - vec2(0.0, 110.0), vec2(36.0, 7.0))));
    fill(floor_color * (0.7 + 0.2 * sin(at.x * 0.35)),
            box(at, vec2(0.0, 18.0), vec2(62.0, 20.0 + 2.0 * sin(at.x * 0.35)), 4.0));
    fill(floor_color * 1.5, oval(at, vec2(62.0, 12.0)));
    rod(rig_color * 1.5, at.x - 24.0, mix(3.5, 9.0, smoothstep(-48.0, -34.0, at.y)), abs(at.y + 30.0) - 30.0);
    rod(vec3(1.0, 0.92, 0.75), at.x + 12.0, 5.0, abs(at.y + 12.0) - 14.0);
    bulb((at + vec2(12.0, 35.0)) * vec2(1.0, 0.55), 4.0, trim_color);
}

void fragment() {
    vec2 at = begin();
    vault(at);
    apron(at, frame_color);
    if (at.x < 0.0) bass(at - vec2(-556.0, 566.0));
    else table(at - vec2(556.0, 586.0));
    COLOR = finish(at);
}
