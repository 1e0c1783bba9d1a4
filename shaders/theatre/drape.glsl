// The curtains that close over any venue.
// @preview "stages/closing.tscn"
#include "velvet.glsl"

uniform float openness = 0.5; // @range(0, 1) set by the stage

void fragment() {
    vec2 at = begin();
    float drag = sin(openness * PI) * squared(at.y / 720.0) * 70.0;  // The hem trails behind.
    float edge = openness * 690.0 - drag * openness, from_edge = abs(at.x) - edge;
    float across = from_edge / mix(62.0, 26.0, openness) + step(at.x, 0.0) * 7.0;
    shadow(-from_edge, 40.0);
    vec3 cloth = velvet(frame_color, across) * (0.55 + 0.45 * at.y / 720.0);
    fill(cloth * (1.0 + glow_color * fade(690.0 - at.y, 420.0)), -from_edge - 1.0);
    fill(trim_color * (0.3 + luma(velvet(vec3(0.7), across))), max(-from_edge - 1.0, abs(at.y - 640.0) - 7.0));
    COLOR = canvas * COLOR;
}
