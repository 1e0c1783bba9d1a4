// A night sky over hills, lit by the comet and the star. Save this file while the game runs, and it changes.
#include "footlight/noise.glsl"

uniform vec3 zenith = vec3(0.03, 0.03, 0.14);  // @color
uniform vec3 horizon = vec3(0.55, 0.22, 0.45); // @color
uniform float stars = 0.3;                     // @range(0, 1) how full the sky is

instance uniform vec2 comet = vec2(380.0, 300.0);
instance uniform vec3 star = vec3(900.0, 300.0, 1.0); // its place, and how bright it is

float glow(vec2 offset, float radius) {
    return radius * radius / (dot(offset, offset) + radius * radius);
}

void fragment() {
    vec2 here = UV * vec2(1280.0, 720.0);
    vec3 color = mix(zenith, horizon, UV.y * UV.y * UV.y * 1.3);

    vec3 chance = hash_vec3(floor(here / 40.0));
    vec2 speck = mod(here, 40.0) - 6.0 - 28.0 * chance.xy;
    float twinkle = 0.6 + 0.4 * sin(TIME * 2.0 + chance.x * 50.0);
    color += step(chance.z, stars) * (1.0 - smoothstep(0.0, 1.2 + chance.y, length(speck))) * twinkle;

    for (float hill = 0.0; hill < 3.0; hill++) {
        float along = UV.x * (7.0 - hill * 2.0) + hill * 2.4;
        float ridge = 590.0 + 42.0 * hill + 26.0 * sin(along) + 11.0 * sin(along * 2.7 + 1.0);
        color = mix(color, mix(horizon, zenith, 0.62 + 0.18 * hill), smoothstep(ridge, ridge + 1.5, here.y));
    }

    color += vec3(1.0, 0.65, 0.25) * glow(here - star.xy, 38.0) * star.z * 0.7;
    color += vec3(0.35, 0.75, 1.0) * glow(here - comet, 26.0) + 1.0 - smoothstep(11.0, 13.0, distance(here, comet));
    COLOR = vec4(color, 1.0);
}
