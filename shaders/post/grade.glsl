// Colour grading.
// @preview ColorGrade
#include "footlight/color.glsl"

uniform float grade_exposure = 0.0;                   // @range(-3, 3) in stops
uniform float grade_contrast = 1.0;                   // @range(0, 2)
uniform float grade_saturation = 1.0;                 // @range(0, 2)
uniform float grade_temperature = 0.0;                // @range(-1, 1) from cold to warm
uniform vec3 grade_shadows = vec3(0.0, 0.0, 0.0);    // @color what black becomes
uniform vec3 grade_highlights = vec3(1.0, 1.0, 1.0); // @color what white becomes
uniform sampler2D grade_table;

// The table is a row of N squares of N x N pixels. In each, red rises to the right and green downwards.
vec3 grade_look_up(vec3 color) {
    float side = float(textureSize(grade_table, 0).y);
    vec3 cell = color * (side - 1.0);
    vec2 uv = (cell.rg + 0.5 + vec2(floor(cell.b) * side, 0.0)) / vec2(side * side, side);
    return mix(texture(grade_table, uv).rgb, texture(grade_table, uv + vec2(1.0 / side, 0.0)).rgb, fract(cell.b));
}

vec4 grade(vec4 color, vec2 uv) {
    float cover = max(max(color.a, 1e-5), max(color.r, max(color.g, color.b)));  // Added light has no alpha.
    vec3 graded = color.rgb / cover * exp2((grade_exposure + grade_temperature * vec3(0.6, 0.0, -0.8)) / 2.2);
    graded = saturated((graded - 0.5) * grade_contrast + 0.5, grade_saturation);
    graded = mix(grade_shadows, grade_highlights, clamp(graded, 0.0, 1.0));
#ifdef GRADE_TABLE
    graded = grade_look_up(clamp(graded, 0.0, 1.0));
#endif
    return vec4(graded * cover, color.a);
}
