// A trodden meadow with daisies.
// @preview "../stages/festival.tscn"
#include "../floor.glsl"

void fragment() {
    vec2 at = begin(), place = ground(at);
    float patches = fractal_noise(place * 0.005, 3), blades = noise(vec2(place.x * 0.3 + at.y * 0.1, at.y * 0.13));
    wash(floor_color * (0.6 + 0.5 * patches + 0.45 * blades), 1.0);
    wash(vec3(0.5, 0.38, 0.22), 0.5 * smoothstep(0.55, 0.75, patches + 0.15 * blades));
    vec3 dice = hash_vec3(at / vec2(44.0, 22.0));
    vec2 daisy = (mod(at, vec2(44.0, 22.0)) - vec2(7.0, 5.0) - dice.xy * vec2(30.0, 12.0))
            * vec2(1.0, 1.5) / foreshortening(at).x;
    if (dice.z > 0.72) {
        fill(mix(vec3(1.0), festive(dice.x * 20.0), step(0.88, dice.z)), sdf_star(daisy, 6, 5.0, 3.0) - 0.6);
        fill(vec3(1.0, 0.8, 0.2), length(daisy) - 1.8);
    }
    COLOR = finish(at, vec3(0.6, 0.42, 0.24));
}
