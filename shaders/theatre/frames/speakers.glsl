// Towers of loudspeakers, under neon tubes.
// @preview "../stages/disco.tscn"
#include "../frame.glsl"

void driver(vec2 at, float radius, vec3 color) {
    float away = length(at) / radius;
    fill(vec3(0.05) + (0.1 + color * 0.16) * away * (0.6 + 0.4 * at.y / radius), length(at) - radius);
    fill(vec3(0.3) * (1.0 - length(at / radius + 0.12) * 2.0), length(at) - radius * 0.32);
    neon(abs(length(at) - radius), 1.6, color * 0.8);
}

void fragment() {
    vec2 at = begin(), side = from_side(at);
    wash(SOOT, 0.85 * max(1.0 - smoothstep(40.0, 150.0, side.x), 1.0 - smoothstep(20.0, 70.0, at.y)));
    apron(at, frame_color * 2.0);
    neon(abs(box(at, vec2(0.0, 500.0), vec2(610.0, 478.0), 110.0)), 3.0, trim_color);
    neon(abs(box(at, vec2(0.0, 500.0), vec2(590.0, 458.0), 90.0)), 2.2, glow_color * 0.85);
    float storey = clamp(floor((712.0 - at.y) / 170.0), 0.0, 2.0), reach = 72.0 - 9.0 * storey;
    vec2 on = side - vec2(80.0, 627.0 - 170.0 * storey);
    float cabinet = sdf_box(on, vec2(reach, 84.0), 7.0);
    fill(frame_color * 2.4, cabinet);
    fill(frame_color * (0.75 + 0.25 * noise(at * 0.8)), cabinet + 2.5);
    driver(on - vec2(0.0, 22.0), reach - 19.0, storey == 1.0 ? glow_color : trim_color);
    driver(vec2(abs(on.x) - 26.0, on.y + 56.0), 14.0, storey == 1.0 ? trim_color : glow_color);
    COLOR = finish(at);
}
