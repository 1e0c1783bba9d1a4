// A small picture, enlarged and smeared sideways, seen through a grille with one hole for each of its texels.
// @preview pinball
#include "footlight/smear.glsl"

uniform float smear = 0.25;                    // @range(0, 1.5) of a dot, to each side
uniform float hole_radius = 0.41;              // @range(0.1, 0.7) of a dot
uniform float spill = 0.2;                     // @range(0, 1) share of the light that shows on the grille
uniform vec3 unlit = vec3(0.13, 0.08, 0.17);   // @color
uniform vec3 grille = vec3(0.015, 0.01, 0.03); // @color

varying vec4 modulate;

void vertex() { modulate = COLOR; }

void fragment() {
    vec3 light = smeared(UV, vec2(smear, 0.0));
    vec2 dots = UV / TEXTURE_PIXEL_SIZE;
    float from_centre = length(fract(dots) - 0.5), edge = 0.5 * length(fwidth(dots));
    float hole = 1.0 - smoothstep(hole_radius - edge, hole_radius + edge, from_centre);
    vec3 lamp = unlit + light * (1.45 - from_centre);
    COLOR = vec4(mix(grille + light * spill, lamp, hole), 1.0) * modulate;
}
