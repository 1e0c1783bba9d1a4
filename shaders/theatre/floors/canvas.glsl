// A boxing ring's canvas, with a star.
// @preview "../stages/arena.tscn"
#include "../floor.glsl"

void fragment() {
    vec2 at = begin(), on = (ground(at) - vec2(0.0, -1450.0)) * vec2(1.0, 0.85);
    wash(floor_color * 1.15, 1.0);
    wash(trim_color * 0.75, inside((abs(length(on) - 235.0) - 9.0) * 0.35));
    wash(frame_color * 0.85, inside((length(on) - 205.0) * 0.35));
    wash(trim_color * 0.75, inside(sdf_star(on, 5, 180.0, 72.0) * 0.35));
    wash(trim_color * 0.75, inside((abs(sdf_box(on, vec2(560.0, 400.0), 0.0)) - 7.0) * 0.35));
    canvas.rgb *= 0.82 + 0.1 * noise(at * 0.9) + 0.2 * fractal_noise(at * vec2(0.01, 0.04), 3);
    COLOR = finish(at, trim_color);
}
