// A terrace of houses with lit windows under the moon, and a row of awnings.
// @preview "../stages/street_party.tscn"
#include "../backdrop.glsl"

void gauze(vec2 at) {
    wash(backdrop_color * (0.6 + at.y / 150.0), 1.0);
    stars(at, 1.0);
    vec2 moon = at - vec2(-160.0, 104.0);
    shine(vec3(0.5, 0.6, 1.0), 0.25 * fade(length(moon), 240.0));
    fill(vec3(1.0, 0.97, 0.85), max(length(moon) - 21.0, 18.0 - length(moon - vec2(10.0, -5.0))));

    float index = which(at.x, 128.0);
    vec3 dice = hash_vec3(vec2(index, 5.0));
    vec2 on = vec2(every(at.x, 128.0), at.y);
    float eaves = 196.0 - 42.0 * floor(dice.x * 1.6 + abs(index) * 0.16);
    float roof = eaves - (mod(index, 2.0) > 0.5 ? 42.0 - abs(on.x) * 0.66 : min(26.0, (64.0 - abs(on.x)) * 1.6)) - on.y;
    fill(balcony_color * 0.35, box(on, vec2(34.0, eaves - 24.0), vec2(7.0, 20.0), 0.0));
    fill(backdrop_color * 0.4 + balcony_color * (0.2 + 0.04 * sin(on.y * 1.2)), roof * 0.8);
    vec3 wall = mix(balcony_color, festive(index), 0.42) * (0.3 + (on.y - eaves) / 700.0) + backdrop_color * 0.2;
    fill(wall, max(eaves - on.y, abs(on.x) - 63.0));
    fill(wall * 1.7, max(abs(eaves - on.y) - 2.5, abs(on.x) - 64.0));
    vec2 pane = vec2(every(on.x, 38.0), mod(on.y - eaves - 4.0, 42.0) - 21.0);
    if (on.y > eaves + 4.0 && abs(on.x) < 57.0) {
        float window = sdf_box(pane, vec2(9.0, 13.0), 1.5),
                lit = step(0.35, hash(vec2(index * 3.0 + which(on.x, 38.0), (on.y - eaves - 4.0) / 42.0)));
        fill(wall * 1.7, min(window - 2.0, box(pane, vec2(0.0, 15.0), vec2(13.0, 1.5), 0.0)));
        fill(mix(backdrop_color * 0.8, glow_color * (0.85 + pane.y * 0.01), lit),
                max(window, 0.8 - min(abs(pane.x), abs(pane.y + 2.0))));
    }
}

void balcony(vec2 at) {
    float index = which(at.x, 128.0);
    vec2 on = vec2(every(at.x, 128.0), at.y - 300.0);
    fill(mix(glow_color * 0.6, SOOT, on.y / 55.0), max(abs(on.x) - 54.0, -on.y));
    float across = on.x / (1.0 + on.y * 0.006), stripe = mod(which(across, 12.0), 2.0);
    float awning = max(max(abs(across) - 54.0, -on.y),
            on.y - 20.0 - 6.0 * sqrt(cos(every(across, 12.0) * PI / 12.0) + 0.001));
    fill(mix(festive(index + 1.0), vec3(0.95), stripe) * (0.4 + min(on.y, 18.0) * 0.016), awning);
}

void fragment() {
    vec2 at = begin();
    if (layer == 0) gauze(at);
    else balcony(at);
    COLOR = finish(at);
}
