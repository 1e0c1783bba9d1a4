// What backdrops share. Each is painted twice: its far layer, the gauze, and then its near one, the balcony.
// @preview "stages/theatre.tscn"
#include "paint.glsl"

uniform int layer = 0;  // set by the stage

// The point on a balcony that bows toward us at its ends.
vec2 bowed(vec2 at, float bow) {
    return vec2(at.x * (1.0 - 0.14 * abs(at.x) / 640.0), at.y + bow * squared(at.x / 640.0));
}

void stars(vec2 at, float amount) {
    vec3 dice = hash_vec3(at / 26.0);
    float away = length(mod(at, 26.0) - 4.0 - 18.0 * dice.xy);
    shine(vec3(0.9, 0.92, 1.0), amount * pow(dice.z, 5.0) * fade(away - 0.6, 3.5));
}

// Ends a backdrop: darkens the ends of the house.
vec4 finish(vec2 at) { return vec4(canvas.rgb * (1.0 - 0.5 * smoothstep(250.0, 720.0, abs(at.x))), canvas.a); }
