// The lit playfield of the pinball game: drifting fog, the blower's jet, the aiming light and the hatches' glow.
// @preview pinball
#include "footlight/noise.glsl"

uniform vec4 area = vec4(-380.0, -520.0, 380.0, -20.0); // the flat corners of the picture
uniform vec2 hole = vec2(150.0, -450.0);                // where the jet starts
uniform vec2 mouth = vec2(0.0, -96.0);                  // of the nozzle
uniform vec2 heading = vec2(0.0, -1.0);
uniform vec3 hatch_xs = vec3(-215.0, 0.0, 215.0);
uniform vec3 hatches = vec3(0.0, 1.0, 0.0);             // how far each is open
uniform float jet = 1.0;                                // @range(0, 1)
uniform float sight = 0.0;                              // @range(0, 1) the aiming light
uniform float gust = 0.0;                               // @range(0, 1) how far the scatter has blown
uniform float fog = 0.2;                                // @range(0, 1)
uniform bool fine_fog = true;
uniform vec3 mood = vec3(0.45, 0.35, 1.0);              // @color

float bell(float x) { return exp(-x * x); }

float mist(vec2 here) {
    vec2 drift = vec2(TIME * 0.16, TIME * -0.1);
    float wisps = noise(here / 130.0 + drift);
    if (fine_fog) wisps = 0.65 * wisps + 0.35 * noise(here / 48.0 - drift * 2.0 + wisps);
    return smoothstep(0.35, 0.95, wisps);
}

float jet_streaks(vec2 here) {
    float reach = distance(hole, mouth);
    vec2 way = (mouth - hole) / reach;
    float along = dot(here - hole, way) / reach;
    float aside = dot(here - hole, vec2(-way.y, way.x)) / (14.0 + 62.0 * sin(PI * clamp(along, 0.0, 1.0) * 0.88));
    float streaks = smoothstep(0.45, 0.9, noise(vec2(aside * 6.0, along * 4.0 - TIME * 5.0)));
    return bell(aside) * smoothstep(-0.02, 0.05, along) * (1.0 - smoothstep(0.9, 1.08, along)) * (0.2 + 0.65 * streaks);
}

float aiming_light(vec2 from_mouth) {
    float ahead = dot(from_mouth, heading), aside = abs(dot(from_mouth, vec2(-heading.y, heading.x)));
    float arrows = smoothstep(0.55, 0.7, abs(fract((ahead + aside * 1.4) / 44.0 - TIME * 2.0) * 2.0 - 1.0));
    return step(0.0, ahead) * (0.22 * bell(aside / 24.0) + arrows * (1.0 - smoothstep(10.0, 13.0, aside)));
}

void fragment() {
    vec2 here = mix(area.xy, area.zw, UV), from_mouth = here - mouth;
    float pool = bell(length((here - vec2(0.0, -250.0)) / vec2(400.0, 330.0)));
    vec3 light = COLOR.rgb * (0.55 + 0.85 * pool) + mood * mist(here) * fog;

    if (jet > 0.0) light += vec3(0.3, 0.9, 1.0) * jet * (jet_streaks(here) + 0.35 * bell(length(from_mouth) / 60.0));
    if (sight > 0.0) light += vec3(1.0, 0.72, 0.2) * sight * aiming_light(from_mouth);
    if (gust > 0.0) {
        float front = (distance(here, vec2(0.0, 120.0)) - 150.0 - gust * 620.0) / 46.0;
        light += vec3(1.0, 0.35, 0.7) * 0.5 * (1.0 - gust) * (bell(front) + 0.5 * bell(front * 1.6 + 3.5));
    }
    vec3 across = (here.x - hatch_xs) / 75.0;
    light += vec3(0.4, 1.0, 0.25) * 0.55 * dot(hatches, exp(-across * across)) * bell((here.y - area.y) / 130.0);
    COLOR.rgb = light;
}
