// A brick wall with a neon sign and a saxophone, above a piano's keys.
// @preview "../stages/jazz_cellar.tscn"
#include "../backdrop.glsl"
#include "../letters.glsl"

float note(vec2 at) {
    float stem = min(sdf_segment(at, vec2(8.0, 0.0), vec2(8.0, -34.0)),
            sdf_segment(at, vec2(8.0, -34.0), vec2(20.0, -24.0)));
    return min(stem, abs(oval(turned(at, 0.4), vec2(8.5, 6.0))));
}

void saxophone(vec2 at) {
    at = turned(at, -0.3);
    float neck = min(sdf_segment(at, vec2(-30.0, -58.0), vec2(-10.0, -56.0)) - 2.5,
            sdf_segment(at, vec2(-10.0, -56.0), vec2(-5.0, -44.0)) - 3.5);
    float body = sdf_segment(at, vec2(-5.0, -44.0), vec2(-5.0, 30.0)) - 4.5 - (at.y + 44.0) * 0.07;
    float bow = max(abs(length(at - vec2(9.0, 30.0)) - 14.0) - 9.8, 30.0 - at.y);
    float bell = max(abs(at.x - 23.0 - max(20.0 - at.y, 0.0) * 0.25) - 9.8 - squared(max(18.0 - at.y, 0.0)) * 0.016,
            abs(at.y - 13.0) - 18.0);
    float horn = min(min(neck, body), min(bow, bell));
    shadow(horn, 24.0);
    fill(trim_color * (0.6 + 0.5 * smoothstep(0.0, 6.0, -horn)), horn);
    fill(trim_color * 1.2, oval(at - vec2(29.0, -5.0), vec2(20.0, 7.5)));
    fill(trim_color * 0.25, oval(at - vec2(29.0, -5.0), vec2(16.5, 5.0)));
    fill(trim_color * 0.4, max(abs(length(vec2(at.x + 4.0, every(at.y, 12.0))) - 3.0) - 0.9, abs(at.y + 6.0) - 36.0));
}

void gauze(vec2 at) {
    vec2 wall = at + vec2(23.0 * which(at.y, 19.0), 0.0), brick = vec2(every(wall.x, 46.0), every(wall.y, 19.0));
    float tone = hash(vec2(which(wall.x, 46.0), which(wall.y, 19.0))), rough = noise(at * 0.25);
    wash(backdrop_color * 0.22, 1.0);
    fill(backdrop_color * (0.42 + 0.34 * tone + 0.14 * rough - 0.012 * brick.y),
            sdf_box(brick, vec2(21.5, 8.0), 2.0) + rough - 0.5);
    vec2 text = turned(at - vec2(-172.0, 214.0), 0.1) / 29.0;
    float word = min(min(letter_j(text + vec2(2.6, 0.0)), letter_a(text + vec2(0.85, 0.0))),
            letter_z(text - vec2(text.x < 1.75 ? 0.9 : 2.6, 0.0)));
    neon(word * 29.0, 3.0, glow_color);
    neon(min(note(at - vec2(228.0, 226.0)), note(at - vec2(264.0, 200.0))), 2.0, vec3(1.0, 0.3, 0.55));
    saxophone(at - vec2(140.0, 216.0));
    vec2 record = vec2(abs(at.x) - 440.0, at.y - 222.0);
    fill(vec3(0.05 + 0.06 * pow(abs(sin(atan(record.y, record.x) + 0.8)), 8.0) + 0.015 * sin(length(record) * 2.0)),
            length(record) - 32.0);
    fill(trim_color * 0.8, abs(length(record) - 6.5) - 4.5);
}

void balcony(vec2 at) {
    vec2 on = bowed(at, 22.0);
    shadow(292.0 - on.y, 30.0);
    fill(balcony_color * 0.6, 292.0 - on.y);
    fill(vec3(0.62, 0.58, 0.5), box(vec2(every(on.x, 17.0), on.y), vec2(0.0, 314.0), vec2(7.8, 19.0), 2.0));
    float gap = mod(which(on.x + 8.5, 17.0), 7.0);
    if (gap != 0.0 && gap != 3.0) fill(SOOT,
            box(vec2(every(on.x + 8.5, 17.0), on.y), vec2(0.0, 305.0), vec2(4.6, 13.0), 1.5));
    rod(balcony_color * 1.6, on.y - 292.0, 5.0, -1.0);
}

void fragment() {
    vec2 at = begin();
    if (layer == 0) gauze(at);
    else balcony(at);
    COLOR = finish(at);
}
