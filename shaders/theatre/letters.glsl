// The letters of the signs, as distance fields of their strokes. Each reaches 0.6 across and 1 up and down.
// @preview "stages/jazz_cellar.tscn"
#include "footlight/sdf.glsl"

float letter_a(vec2 at) {
    at.x = abs(at.x);
    return min(sdf_segment(at, vec2(0.0, -1.0), vec2(0.65, 1.0)), sdf_segment(at, vec2(0.0, 0.4), vec2(0.42, 0.4)));
}

float letter_i(vec2 at) { return sdf_segment(at, vec2(0.0, -1.0), vec2(0.0, 1.0)); }

float letter_j(vec2 at) {
    if (at.y > 0.45) return abs(distance(at, vec2(0.0, 0.45)) - 0.55);
    return min(sdf_segment(at, vec2(0.55, -1.0), vec2(0.55, 0.45)), distance(at, vec2(-0.55, 0.45)));
}

float letter_n(vec2 at) {
    return min(letter_i(vec2(abs(at.x) - 0.55, at.y)), sdf_segment(at, vec2(-0.55, -1.0), vec2(0.55, 1.0)));
}

float letter_o(vec2 at) { return abs(sdf_box(at, vec2(0.6, 1.0), 0.6)); }

float letter_r(vec2 at) {
    float bowl = max(abs(sdf_box(at + vec2(0.5, 0.45), vec2(1.05, 0.55), 0.55)), -0.55 - at.x);
    return min(min(letter_i(at + vec2(0.55, 0.0)), bowl), sdf_segment(at, vec2(0.0, 0.1), vec2(0.55, 1.0)));
}

float letter_z(vec2 at) {
    float bars = sdf_segment(vec2(at.x, abs(at.y)), vec2(-0.55, 1.0), vec2(0.55, 1.0));
    return min(bars, sdf_segment(at, vec2(0.55, -1.0), vec2(-0.55, 1.0)));
}
