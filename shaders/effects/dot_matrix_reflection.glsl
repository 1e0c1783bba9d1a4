// A dot-matrix picture as a glossy surface reflects it: blurred, with no grille, and clear where it is dark.
// @preview pinball
#include "footlight/smear.glsl"

uniform float blur = 0.6; // @range(0, 2) in dots

varying vec4 modulate;

void vertex() { modulate = COLOR; }

void fragment() {
    vec3 light = 0.5 * (smeared(UV, vec2(blur)) + smeared(UV, vec2(blur, -blur)));
    float strongest = max(light.r, max(light.g, light.b));
    COLOR = vec4(light / max(strongest, 1e-4), strongest) * modulate;
}
