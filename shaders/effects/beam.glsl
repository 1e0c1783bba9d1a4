// A beam along x with a hot core, a rippling glow, and sparks where it lands. Beam2D draws with it.
// @preview "beam"
render_mode blend_premul_alpha, unshaded;
#include "footlight/noise.glsl"

uniform vec3 tint = vec3(1.0, 0.12, 0.25); // @color
uniform float core = 0.42;                 // @range(0.05, 1) share of the width that is white
uniform float glow = 0.8;                  // @range(0, 2)
uniform float ripple = 0.3;                // @range(0, 1)
uniform float sparks = 1.0;                // @range(0, 2)
uniform float radius = 10.0;               // half the width, in pixels; the node sets this and those below
uniform float reach = 800.0;
uniform float landed = 1.0;                // whether something stops it
uniform float calm = 0.0;                  // 1 stills the ripple, for reduced flashing

// The node draws two quads, with x from 0 to 1 and from 2 to 3: the shaft, and a square for the sparks.
void vertex() {
    float joint = reach - 12.0 * radius;
    bool shaft = VERTEX.x < 1.5;
    float along = shaft ? mix(min(-6.0 * radius, joint), joint, VERTEX.x) : joint + (VERTEX.x - 2.0) * 24.0 * radius;
    VERTEX = vec2(along, VERTEX.y * (shaft ? 6.0 : 12.0) * radius);
}

// Each thin wedge round the point holds one streak, which flies outward and is born again.
float spray(vec2 from_hit, float away) {
    float turn = atan(from_hit.y - away * away * 0.012, -from_hit.x) * 11.0;
    vec2 dice = hash_vec2(vec2(turn, 3.0));
    float age = TIME * (2.5 + 2.5 * dice.x) + dice.y;
    float front = fract(age) * (5.0 + 7.0 * hash(vec2(turn, age)));
    float streak = smoothstep(front - 2.6, front, away) * step(away, front);
    float thin = 1.0 - smoothstep(0.03, 0.2, abs(fract(turn) - 0.5) * away / 11.0);
    return streak * thin * (1.0 - fract(age) * 0.8) * (1.0 - smoothstep(17.0, 29.0, abs(turn)));
}

void fragment() {
    vec2 at = LOCAL_VERTEX / radius;  // in half widths, as all distances here
    vec2 from_hit = at - vec2(reach / radius, 0.0);
    float off_axis = length(vec2(max(max(-at.x, from_hit.x), 0.0), at.y));
    float swell = 1.0 + ripple * (1.0 - calm) * (noise(vec2(at.x * 0.22 - TIME * 26.0, 0.0)) - 0.5) * 1.6;
    float white = 1.0 - smoothstep(core * 0.55, core * 1.15, off_axis / swell);
    float body = 1.0 - smoothstep(0.6, 1.15, off_axis / swell);
    float halo = pow(max(1.0 - off_axis / 6.0, 0.0), 3.0) * glow;
    float coil = abs(at.y) - 1.7 * abs(sin(at.x * 0.4 - TIME * mix(30.0, 6.0, calm)));
    float strands = (1.0 - smoothstep(0.0, 0.2, abs(coil))) * step(off_axis, abs(at.y) + 0.01) * 0.45;
    float flare = pow(max(1.0 - length(at) / 5.0, 0.0), 3.0);
    vec3 light = tint * (body + halo + strands + 2.0 * flare) + white + strands * 0.25 + flare * flare * 2.0;

    float away = length(from_hit);
    if (landed > 0.0 && away < 12.0) {
        float bloom = pow(1.0 - away / 12.0, 4.0);
        light += tint * bloom * 2.2 + vec3(1.0, 0.85, 0.6) * (bloom * bloom * 2.5 + spray(from_hit, away) * sparks * 1.6);
    }
    COLOR = vec4(light, body * 0.85) * COLOR.a;
}
