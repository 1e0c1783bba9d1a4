// What a fire leaves: veins of embers that cool to charcoal, and then to pale ash.
#include "footlight/decal.glsl"

uniform vec3 ember = vec3(1.0, 0.36, 0.05);    // @color
uniform vec3 charcoal = vec3(0.08, 0.06, 0.06); // @color
uniform vec3 ash = vec3(0.5, 0.48, 0.46);       // @color

vec2 shape(vec2 point, float seed) {
    float grain = noise(point * 4.5 + seed * 61.0), away = length(point) + 0.3 * (grain - 0.5);
    float veins = (1.0 - smoothstep(0.0, 0.14, abs(grain - 0.5))) * (1.0 - smoothstep(0.3, 0.75, away));
    return vec2(0.9 - 0.9 * smoothstep(0.5, 0.84, away), veins);
}

vec4 ramp(float age, float shade) {
    vec3 cold = mix(charcoal, ash, aged(age, 240.0) * (0.25 + 0.6 * shade));
    return vec4(mix(cold, ember, shade * (1.0 - aged(age, 14.0))), 1.0);
}

void fragment() { DECAL(shape, ramp); }
