// A chip in a wall: a hole in a ring of bright plaster, which dulls with dust.
#include "footlight/decal.glsl"

uniform vec3 plaster = vec3(0.96, 0.93, 0.85); // @color
uniform vec3 dusty = vec3(0.5, 0.46, 0.42);    // @color

vec2 shape(vec2 point, float seed) {
    float away = length(point) / (0.72 + 0.25 * wobble(point, seed, 9.0));
    return vec2(sdf_fill(away - 1.0), smoothstep(0.25, 0.55, away) * (0.85 + 0.2 * point.y));
}

vec4 ramp(float age, float shade) {
    return vec4(mix(vec3(0.06, 0.05, 0.07), mix(plaster, dusty, aged(age, 300.0)), shade), 1.0);
}

void fragment() { DECAL(shape, ramp); }
