// A wall of monitors with a test card and a globe, and a light that says the show is on air.
// @preview "../stages/studio.tscn"
#include "../backdrop.glsl"
#include "../letters.glsl"

vec3 test_card(vec2 on) {
    int bar = int(clamp(on.x * 3.5 + 3.5, 0.0, 6.9));
    if (on.y > 0.5) return vec3(float(bar) / 7.0);
    return 0.12 + 0.72 * vec3(1 - (bar >> 1 & 1), 1 - (bar >> 2), 1 - (bar & 1));
}

vec3 globe(vec2 at) {
    vec2 on = at / 42.0;
    float rim = sqrt(max(1.0 - dot(on, on), 0.0)), land = step(0.52, fractal_noise(on * 2.2 / (0.7 + rim) + 4.0, 3));
    vec3 space = backdrop_color * 0.9 + trim_color * 0.45 * fade(length(at) - 42.0, 50.0);
    return mix(space, mix(vec3(0.1, 0.4, 0.9), vec3(0.35, 0.85, 0.45), land) * (0.45 + 0.55 * rim),
            inside(length(at) - 42.0));
}

void gauze(vec2 at) {
    vec2 panel = vec2(every(at.x, 40.0), every(at.y, 40.0));
    float checked = mod(which(at.x, 40.0) + which(at.y, 40.0), 2.0);
    wash(backdrop_color * (0.3 + at.y / 600.0) * (0.9 + 0.1 * sin(mix(panel.x, panel.y, checked) * 0.8)), 1.0);
    fill(backdrop_color * 0.25, 19.3 - max(abs(panel.x), abs(panel.y)));
    float column = abs(at.x) < 340.0 ? 0.0 : 1.0;
    vec2 on = vec2(at.x - sign(at.x) * mix(175.0, 440.0, column), at.y - mix(240.0, 232.0, column));
    vec2 reach = mix(vec2(104.0, 56.0), vec2(62.0, 40.0), column);
    float screen = sdf_box(on, reach, 4.0);
    shine(trim_color, 0.25 * fade(screen, 70.0));
    fill(SOOT, screen - 6.0);
    fill(((at.x < 0.0) == (column == 0.0) ? test_card(on / reach) : globe(on * (1.0 + 0.3 * column)))
            * (0.88 + 0.07 * sin(at.y * 2.1)), screen);

    vec2 sign_at = at - vec2(-170.0, 146.0);
    float plate = sdf_box(sign_at, vec2(72.0, 21.0), 8.0);
    shine(vec3(1.0, 0.1, 0.1), 0.5 * fade(plate, 70.0));
    fill(vec3(0.6), plate - 2.5);
    fill(vec3(0.88, 0.06, 0.1), plate);
    vec2 text = sign_at / 12.0;
    float word = min(min(letter_o(text + vec2(4.2, 0.0)), letter_n(text + vec2(2.3, 0.0))),
            letter_a(text - vec2(1.0, 0.0)));
    fill(vec3(1.0, 0.96, 0.92), 12.0
            * min(word, min(letter_i(text - vec2(2.5, 0.0)), letter_r(text - vec2(4.0, 0.0)))) - 2.2);
}

void balcony(vec2 at) {
    vec2 on = bowed(at, 26.0);
    fill(balcony_color * (1.0 - (on.y - 312.0) / 70.0), 312.0 - on.y);
    neon(abs(on.y - 313.0), 1.8, trim_color * 0.8);
    fill(glow_color * 0.7, box(vec2(every(on.x, 34.0), on.y), vec2(0.0, 329.0), vec2(8.0, 1.5), 1.5));
}

void fragment() {
    vec2 at = begin();
    if (layer == 0) gauze(at);
    else balcony(at);
    COLOR = finish(at);
}
