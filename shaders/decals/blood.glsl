// Blood: a pool with flung drops. Wet red, then brown, and near black within ten minutes.
#include "footlight/decal.glsl"

uniform vec3 wet = vec3(0.8, 0.04, 0.1);      // @color
uniform vec3 clotted = vec3(0.38, 0.15, 0.08); // @color
uniform vec3 dry = vec3(0.07, 0.04, 0.04);     // @color

vec2 shape(vec2 point, float seed) {
    float lobes = wobble(point, seed, 11.0), spikes = max(lobes, 0.0);
    float pool = length(point) - 0.6 - 0.1 * lobes - 0.22 * spikes * spikes * spikes;
    vec2 cell = floor(point * 4.0);
    float mixed = fract(dot(cell, vec2(0.7549, 0.5698)) + seed), chance = fract(mixed * (mixed + 3.7) * 29.0);
    vec2 middle = (cell + 0.35 + 0.3 * fract(chance * vec2(37.0, 91.0))) / 4.0;
    float drop = distance(point, middle) - (chance - 0.45) * 0.15;
    float inside = max(sdf_fill(pool), clamp(0.5 - drop / fwidth(point.x), 0.0, 1.0) * step(dot(middle, middle), 0.8) * step(0.55, chance));
    vec2 aside = (point + vec2(0.26, 0.27)) * vec2(4.5, 9.0);
    float glint = max(1.0 - dot(aside, aside), 0.0);
    return vec2(inside, 0.3 + clamp(-pool, 0.0, 0.2) + 0.5 * glint);
}

vec4 ramp(float age, float shade) {
    vec3 color = mix(mix(wet, clotted, aged(age, 130.0)), dry, smoothstep(60.0, 520.0, age));
    float shine = smoothstep(0.55, 1.0, shade) * (1.0 - aged(age, 40.0));
    return vec4(color * (0.6 + 0.8 * min(shade, 0.5)) + 0.3 * shine, 1.0);
}

void fragment() { DECAL(shape, ramp); }
