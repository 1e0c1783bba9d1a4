// The striped roof and walls of a tent, and a painted barrier.
// @preview "../stages/circus.tscn"
#include "../backdrop.glsl"

const vec3 CREAM = vec3(0.8, 0.72, 0.6);

void gauze(vec2 at) {
    float eave = 236.0 - 44.0 * squared(at.x / 640.0);
    wash(mix(backdrop_color, CREAM, inside(abs(every(at.x, 56.0)) - 14.0)) * (0.2 + (at.y - eave) / 420.0), 1.0);
    float entrance = abs(at.x) - pow(max(at.y - 236.0, 0.0) / 70.0, 1.8) * 60.0;
    fill(SOOT, entrance);
    float panel = atan(at.x, pow(max(at.y + 60.0, 1.0), 1.25) * 0.42) * 9.0, seam = abs(every(panel, 2.0));
    float belly = abs(cos(panel * PI)), hem = at.y - eave - 16.0 * sqrt(belly);
    shadow(hem, 50.0);
    fill(mix(backdrop_color, CREAM, inside((seam - 0.5) * 45.0)) * (0.22 + 0.16 * belly + 0.3 * at.y / 236.0), hem);
    rod(trim_color * 0.7, at.y - eave + 6.0, 3.0, -1.0);
    bulb(vec2(every(at.x, 40.0), at.y - eave + 6.0), 3.0, glow_color);
    float across = abs(at.x);
    bunting(vec2(across, at.y - 70.0 - 105.0 * sin(min(across / 560.0, 1.0) * 2.0)), 27.0, 0.8);
}

void balcony(vec2 at) {
    vec2 on = bowed(at, 40.0), cell = vec2(every(on.x, 58.0), on.y - 320.0);
    fill(balcony_color * 0.25, 320.0 - on.y);
    fill(balcony_color * (0.8 + 0.25 * mod(which(on.x, 58.0), 2.0)), abs(cell.y) - 19.0);
    fill(trim_color * 0.85, sdf_star(cell, 5, 13.0, 5.5));
    rod(backdrop_color, abs(cell.y) - 19.0, 3.5, -1.0);
}

void fragment() {
    vec2 at = begin();
    if (layer == 0) gauze(at);
    else balcony(at);
    COLOR = finish(at);
}
