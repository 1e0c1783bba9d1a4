// A wall of dancing meters, strewn with a mirror ball's specks, behind a neon rail.
// @preview "../stages/disco.tscn"
#include "../backdrop.glsl"

void gauze(vec2 at) {
    vec2 from_ball = at - vec2(0.0, 190.0);
    float ray = smoothstep(-0.1, 0.1, sin(atan(from_ball.y, from_ball.x) * 14.0));
    wash(backdrop_color * (0.6 + (0.7 + 0.9 * ray) * fade(length(from_ball), 1300.0)), 1.0);
    float column = which(at.x, 30.0), row = which(312.0 - at.y, 11.0);
    float peak = abs(column) * 0.42 + 7.0 * hash(vec2(column, 2.0)) - 0.5;
    vec3 hue = hsv_to_rgb(vec3(0.5 + row * 0.042, 0.8, 0.8));
    shine(hue, 0.16 * fade(row - abs(column) * 0.42 - 2.0, 12.0));
    if (row < peak) fill(hue, sdf_box(vec2(every(at.x, 30.0), every(312.0 - at.y, 11.0)), vec2(12.0, 3.8), 1.5));
    vec2 strewn = turned(at, 0.4);
    vec3 dice = hash_vec3(strewn / 42.0);
    shine(mix(glow_color, trim_color, dice.x),
            0.55 * dice.z * fade(length(mod(strewn, 42.0) - 8.0 - 26.0 * dice.xy) - 2.5, 4.0));
}

void balcony(vec2 at) {
    vec2 on = bowed(at, 30.0);
    fill(balcony_color * 0.7, 314.0 - on.y);
    neon(abs(on.y - 315.0), 2.0, trim_color);
    neon(abs(abs(every(on.x, 40.0)) * 0.5 + 326.0 - on.y) * 0.9, 1.1, glow_color * 0.6);
}

void fragment() {
    vec2 at = begin();
    if (layer == 0) gauze(at);
    else balcony(at);
    COLOR = finish(at);
}
