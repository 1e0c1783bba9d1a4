// The audience's sheet: a column for each of 24 looks, and a row for each mood.
// @preview "stages/theatre.tscn"
#include "paint.glsl"

const vec2 CELL = vec2(48.0, 52.0);
const int CALM = 0, BLINK = 1, CURIOUS = 2, CHEER = 3, WINCE = 4, SAD = 5, CLAP = 6;
const vec3 INK = vec3(0.11, 0.05, 0.12);

void outlined(vec3 color, float field) {
    fill(color * 0.25, field - 1.1);
    fill(color, field);
}

// What sticks out behind the head. `side` is the point mirrored to the right.
void ears(vec2 at, vec2 side, int kind, vec3 skin, vec3 hair) {
    if (kind == 1) outlined(skin * 0.85, length(side - vec2(11.0, -12.0)) - 5.5);
    if (kind == 2) outlined(skin * 0.9, sdf_polygon(turned(side - vec2(9.5, -13.0), -0.5), 3, 7.5) - 0.8);
    if (kind == 3) outlined(hair, length(at - vec2(0.0, -17.5)) - 5.0);
    if (kind == 4) outlined(skin * 0.9, oval(turned(side - vec2(6.5, -16.0), -0.2), vec2(3.4, 7.5)));
}

void hat(vec2 at, float head, int kind, vec3 hair, vec3 coat) {
    if (kind == 3 || kind == 5) fill(hair, max(head - 0.6, at.y + 6.5 + 2.5 * abs(sin(at.x * 0.22))));
    if (kind == 6) outlined(coat, min(box(at, vec2(0.0, -17.0), vec2(7.5, 6.0), 2.0),
            box(at, vec2(0.0, -11.5), vec2(13.0, 1.5), 1.5)));
    if (kind == 7) outlined(coat * (0.9 + 0.3 * step(3.0, mod(at.y + at.x * 0.5, 6.0))),
            max(abs(at.x - 2.0) * 0.9 - (at.y + 23.0) * 0.5, at.y + 11.0));
}

void eyes(vec2 at, vec2 side, int mood) {
    vec2 eye = side - vec2(5.8, -1.5);
    if (mood == BLINK) fill(INK, sdf_segment(eye, vec2(-2.6, 0.8), vec2(2.6, 0.8)) - 0.9);
    else if (mood == CHEER || mood == CLAP) fill(INK, max(abs(length(eye - vec2(0.0, 1.0)) - 3.0) - 1.0, eye.y - 1.0));
    else if (mood == WINCE) fill(INK, sdf_segment(vec2(eye.x, abs(eye.y)), vec2(-2.2, 0.0), vec2(2.6, 2.4)) - 1.0);
    else {
        float wide = mood == CURIOUS ? 4.8 : 3.9;
        fill(vec3(1.0), oval(eye, vec2(wide * 0.9, wide)));
        fill(INK, length(eye - vec2(-0.5, 0.7)) - 2.3);
        fill(vec3(1.0), length(vec2(at.x - sign(at.x) * 5.3 + 0.8, eye.y + 0.2)) - 0.7);
    }
    if (mood == SAD) {
        fill(INK, sdf_segment(eye, vec2(-2.5, -5.2), vec2(3.8, -2.4)) - 1.0);
        fill(vec3(0.55, 0.85, 1.0), sdf_segment(eye, vec2(2.0, 4.0), vec2(2.6, 9.0)) - 1.5);
    }
}

void mouth(vec2 at, int mood) {
    at.y -= 6.0;
    if (mood == CURIOUS) fill(INK, oval(at - vec2(0.0, 1.6), vec2(2.6, 3.2)));
    else if (mood == CHEER || mood == CLAP) {
        float grin = max(length(at + vec2(0.0, 1.5)) - (mood == CHEER ? 7.0 : 5.5), -at.y - 2.0);
        fill(INK, grin);
        fill(vec3(1.0, 0.4, 0.45), max(grin + 0.8, length(at - vec2(0.0, 6.0)) - 4.2));
    } else if (mood == WINCE) outlined(vec3(1.0), box(at, vec2(0.0, 1.2), vec2(5.0, 1.4), 1.2));
    else if (mood == SAD) fill(INK, max(abs(length(at - vec2(0.0, 5.5)) - 4.8) - 0.9, at.y - 3.2));
    else fill(INK, max(abs(length(at + vec2(0.0, 2.6)) - 4.6) - 0.8, -at.y));
}

void fragment() {
    begin();
    vec2 cell = floor(LOCAL_VERTEX / CELL), at = LOCAL_VERTEX - (cell + 0.5) * CELL, side = vec2(abs(at.x), at.y);
    int mood = int(cell.y), kind = int(cell.x) % 8;
    vec3 dice = hash_vec3(vec2(cell.x, 3.0));
    vec3 skin = hsv_to_rgb(vec3(fract(cell.x * 0.382) * mix(1.0, 0.16, mod(cell.x + floor(cell.x / 8.0), 2.0)),
            0.36 + 0.2 * dice.x, 1.0));
    vec3 coat = hsv_to_rgb(vec3(dice.y, 0.65, 0.7)), hair = hsv_to_rgb(vec3(0.13 * dice.z, 0.75, 0.25 + 0.55 * dice.z));

    outlined(coat * (1.25 - at.y * 0.025), box(at, vec2(0.0, 17.0), vec2(13.0, 7.0), 6.0));
    vec2 hand = mood == CHEER ? vec2(18.8, -13.0) : mood == CLAP ? vec2(3.6, 15.5) : mood == WINCE ? vec2(14.5, -5.0)
            : vec2(11.5, 20.0);
    if (mood == CHEER) outlined(coat, sdf_segment(side, vec2(13.0, 14.0), hand) - 2.2);
    ears(at, side, kind, skin, hair);
    float head = oval(at, vec2(15.5, 14.5));
    outlined(skin * (1.04 - 0.34 * smoothstep(4.0, 23.0, length(at - vec2(-3.0, -6.0)))), head);
    wash(vec3(1.0, 0.35, 0.4), 0.4 * (1.0 - smoothstep(1.5, 4.0, length(side - vec2(10.0, 4.5)))));
    hat(at, head, kind, hair, coat);
    eyes(at, side, mood);
    mouth(at, mood);
    outlined(skin * 0.95, length(side - hand) - 3.2);
    COLOR = canvas;
}
