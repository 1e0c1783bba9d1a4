// A gauze before the arches of an opera house, and a bowed balcony with a gilded rail.
// @preview "../stages/theatre.tscn"
#include "../backdrop.glsl"

void gauze(vec2 at) {
    wash(backdrop_color * (0.45 + 0.75 * fade(length((at - vec2(0.0, 200.0)) * vec2(0.5, 1.0)), 1100.0)), 1.0);
    vec2 bay = bowed(at, 46.0);
    bay.x = every(bay.x, 150.0);
    float arch = box(bay, vec2(0.0, 260.0), vec2(52.0, 112.0), 52.0);
    fill(backdrop_color * 0.3 + glow_color * balcony_color * 0.75 * fade(length(bay - vec2(0.0, 235.0)), 240.0), arch);
    fill(balcony_color * (0.6 + 0.2 * sin(bay.x * 0.7)),
            max(arch, bay.y - 150.0 - pow(abs(bay.x) / 52.0, 2.2) * 110.0 - 14.0));
    fill(trim_color * 0.5, abs(arch - 2.0) - 1.6);
    vec2 pier = vec2(abs(bay.x) - 75.0, bay.y);
    rod(backdrop_color * 1.1 + trim_color * 0.1, pier.x, 9.0, 186.0 - pier.y);
    fill(trim_color * 0.55, box(pier, vec2(0.0, 186.0), vec2(13.0, 4.0), 2.0));
    bulb(vec2(abs(pier.x) - 6.0, pier.y - 208.0), 2.8, glow_color * 0.8);
    fill(trim_color * 0.3, abs(abs(bay.y - 128.0) - 5.0) - 1.0);
    float pleat = 0.5 + 0.5 * sin(at.x * 0.085 + 2.5 * noise(vec2(at.x * 0.02, at.y * 0.003)));
    wash(backdrop_color * 1.7, 0.08 + 0.2 * pleat * pleat);
    stars(at, 0.5);
}

void balcony(vec2 at) {
    vec2 on = bowed(at, 62.0);
    shadow(abs(on.y - 330.0) - 30.0, 50.0);
    fill(balcony_color * 0.22, 330.0 - on.y);
    float down = on.y - 268.0, girth = 2.2 + 2.2 * sin(clamp(down / 28.0, 0.0, 1.0) * 4.2 - 0.6) * down / 22.0;
    rod(trim_color * 0.62, every(on.x, 15.0), max(girth, 1.6), abs(down - 15.0) - 15.0);
    rod(trim_color * 0.85, down, 4.0, -1.0);
    fill(balcony_color * (1.0 - 0.012 * abs(on.y - 306.0)), abs(on.y - 318.0) - 21.0);
    vec2 swag = vec2(every(on.x, 75.0), on.y - 304.0);
    fill(trim_color * 0.65, abs(swag.y - 20.0 * cos(swag.x * PI / 75.0)) - 1.3 - 1.2 * cos(swag.x * PI / 75.0));
    fill(trim_color * 0.75, sdf_star(swag - vec2(0.0, 6.0), 4, 6.0, 2.4));
    rod(trim_color * 0.75, abs(on.y - 318.0) - 20.0, 2.5, -1.0);
    bulb(vec2(abs(swag.x) - 37.5, swag.y - 2.0), 3.2, glow_color * 0.9);
}

void fragment() {
    vec2 at = begin();
    if (layer == 0) gauze(at);
    else balcony(at);
    COLOR = finish(at);
}
