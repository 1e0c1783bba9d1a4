// A sunset over hills, with a big wheel, tents and flags.
// @preview "../stages/festival.tscn"
#include "../backdrop.glsl"

float ridge(vec2 at, float height, float seed) { return height - 46.0 * noise(vec2(at.x * 0.005 + seed, seed)) - at.y; }

void big_wheel(vec2 at, vec3 steel) {
    float angle = atan(at.y, at.x), away = length(at), step_angle = TAU / 12.0;
    vec2 spoke = turned(at, -which(angle, step_angle) * step_angle);
    fill(steel, min(min(abs(away - 76.0), abs(away - 52.0)), max(abs(spoke.y), away - 76.0)) - 1.2);
    fill(steel, sdf_segment(vec2(abs(at.x), at.y), vec2(0.0), vec2(36.0, 110.0)) - 2.5);
    vec2 car = at - turned(vec2(76.0, 0.0), which(angle, step_angle) * step_angle);
    fill(festive(mod(which(angle, step_angle), 12.0)) * 0.85, box(car, vec2(0.0, 7.0), vec2(7.5, 6.0), 4.0));
    bulb(vec2(away - 76.0, every(angle, step_angle / 2.0) * away), 1.7, glow_color);
    bulb(at, 4.0, glow_color);
}

void gauze(vec2 at) {
    wash(color_ramp((at.y - 20.0) / 270.0, backdrop_color * 0.55, mix(backdrop_color, trim_color, 0.42) * 0.9,
            trim_color * 0.95), 1.0);
    stars(at, max(1.0 - at.y / 190.0, 0.0));
    float sun = length(at - vec2(-165.0, 252.0)) - 44.0;
    shine(glow_color, 0.3 * fade(sun, 260.0));
    fill(glow_color, sun);
    float cloud = fractal_noise(at * vec2(0.004, 0.035), 4);
    wash(mix(backdrop_color, trim_color, 0.3 + (at.y - 100.0) / 420.0), 0.7 * smoothstep(0.56, 0.68, cloud));
    fill(mix(backdrop_color, trim_color, 0.2) * 0.8, ridge(at, 290.0, 3.0));
    big_wheel(at - vec2(172.0, 212.0), backdrop_color * 0.45);
}

void balcony(vec2 at) {
    fill(balcony_color * 0.75, ridge(at, 330.0, 8.0));
    float index = which(at.x, 104.0), size = 0.8 + 0.35 * hash(vec2(index, 1.0));
    vec2 tent = vec2(every(at.x, 104.0), at.y - 338.0) / size;
    float spread = 44.0 * pow(max(tent.y + 46.0, 0.0) / 46.0, 1.5),
            stripe = step(0.5, fract(tent.x / max(spread, 1.0) * 1.5 + 0.25));
    fill(SOOT, box(tent, vec2(0.0, -52.0), vec2(0.8, 12.0), 0.0));
    fill(festive(index + 2.0) * 0.9, max(abs(tent.y + 59.0) - 5.0 + tent.x * 0.3, -tent.x));
    fill(mix(festive(index), vec3(0.95, 0.88, 0.8), stripe) * (0.52 - tent.x * 0.003),
            max(max((abs(tent.x) - spread) * 0.6, -46.0 - tent.y), tent.y));
    fill(glow_color * 0.85, max(abs(tent.x) - (tent.y + 18.0) * 0.45, tent.y));
}

void fragment() {
    vec2 at = begin();
    if (layer == 0) gauze(at);
    else balcony(at);
    COLOR = finish(at);
}
