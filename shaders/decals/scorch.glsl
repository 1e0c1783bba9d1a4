// A blast's scorch: rays of soot, whose middle glows for a moment. The soot greys as it settles.
#include "footlight/decal.glsl"

uniform vec3 glow = vec3(1.0, 0.5, 0.1);       // @color
uniform vec3 soot = vec3(0.04, 0.035, 0.05);   // @color
uniform vec3 settled = vec3(0.2, 0.19, 0.2);   // @color

vec2 shape(vec2 point, float seed) {
    float away = length(point), rays = 0.6 * wobble(point, seed, 34.0) + 0.4 * wobble(point, seed, 9.0);
    float cover = 1.0 - smoothstep(0.25, 0.76 + 0.23 * rays, away);
    return vec2(0.92 * cover, 1.0 - smoothstep(0.0, 0.5 + 0.2 * rays, away));
}

vec4 ramp(float age, float shade) {
    float heat = shade * (1.0 - aged(age, 4.0));
    return vec4(mix(soot, settled, aged(age, 400.0) * (0.4 + 0.6 * shade)) + glow * heat * 1.4, 1.0);
}

void fragment() { DECAL(shape, ramp); }
