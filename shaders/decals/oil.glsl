// Spilt grease: a golden puddle with a rainbow sheen, which soaks in and leaves an olive stain.
#include "footlight/decal.glsl"

uniform vec3 fresh = vec3(0.74, 0.56, 0.08);  // @color
uniform vec3 soaked = vec3(0.22, 0.24, 0.12); // @color
uniform float sheen = 0.13;                   // @range(0, 0.5)

vec2 shape(vec2 point, float seed) {
    float edge = length(point) - 0.8 - 0.17 * wobble(point, seed, 5.0);
    return vec2(sdf_fill(edge), smoothstep(0.0, 0.16, -edge) * (0.35 + 0.65 * noise(point * 1.7 + seed * 43.0)));
}

vec4 ramp(float age, float shade) {
    vec3 rainbow = cos(shade * 11.0 + vec3(0.0, 2.1, 4.2)) * sheen * shade * (1.0 - aged(age, 90.0));
    return vec4(mix(fresh, soaked, aged(age, 300.0)) * (0.7 + 0.45 * shade) + rainbow, 1.0);
}

void fragment() { DECAL(shape, ramp); }
