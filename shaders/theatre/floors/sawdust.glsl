// A ring of sawdust with a star in it.
// @preview "../stages/circus.tscn"
#include "../floor.glsl"

void fragment() {
    vec2 at = begin(), on = (ground(at) - vec2(0.0, -1450.0)) * vec2(1.0, 0.85);
    float dust = 0.75 + 0.25 * noise(at * vec2(0.5, 0.9)) + 0.25 * fractal_noise(at * vec2(0.012, 0.05), 3);
    wash(floor_color, 1.0);
    wash(frame_color * 0.85, 0.8 * inside(sdf_star(on, 5, 290.0, 125.0) * 0.3));
    wash(balcony_color * 1.2, 0.8 * inside((abs(length(on) - 312.0) - 12.0) * 0.3));
    canvas.rgb *= dust;
    vec2 ring = at - vec2(0.0, 640.0);
    float outer = oval(ring, vec2(640.0, 146.0)), block = sin(atan(ring.y * 4.4, ring.x) * 22.0);
    vec3 paint = mix(frame_color, vec3(0.95, 0.88, 0.75), inside(block * 20.0));
    if (ring.y < 0.0) {
        shadow(abs(outer + 10.0) - 10.0, 30.0);
        fill(balcony_color * 0.6, -outer);
        fill(paint * 0.7, abs(outer + 10.0) - 10.0);
        fill(paint * 1.25, abs(outer - 3.0) - 5.0);
    }
    COLOR = finish(at, trim_color);
}
