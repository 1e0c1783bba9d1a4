// A picture tube: curved glass, scan lines and a mask of red, green and blue stripes.
// @preview CRT
#include "footlight/sdf.glsl"

uniform float crt_curvature = 0.12; // @range(0, 1)
uniform float crt_scanlines = 0.5;  // @range(0, 1) how dark it is between lines
uniform float crt_lines = 180.0;    // @range(20, 540, 1) from top to bottom
uniform float crt_mask = 0.25;      // @range(0, 1)

vec2 crt_bend(vec2 uv) {
    vec2 point = uv * 2.0 - 1.0;
    return point * (1.0 + 0.5 * crt_curvature * point.yx * point.yx) * 0.5 + 0.5;
}

vec4 crt(vec4 color, vec2 uv) {
    // Lines of under three pixels fade away, where they would only make moire. Bright ones swell.
    float visible = smoothstep(2.0, 3.0, 1.0 / (crt_lines * SCREEN_PIXEL_SIZE.y));
    vec3 depth = crt_scanlines * visible * (1.0 - 0.5 * color.rgb);
    vec3 beam = (1.0 - depth * (0.5 + 0.5 * cos(uv.y * crt_lines * TAU))) / (1.0 - 0.4 * depth);
    vec3 stripe = vec3(equal(ivec3(int(FRAGCOORD.x) % 3), ivec3(0, 1, 2)));
    vec3 mask = 1.0 + crt_mask * (1.5 * stripe - 0.5);
    vec2 size = 1.0 / SCREEN_PIXEL_SIZE;
    float glass = clamp(0.5 - sdf_box((uv - 0.5) * size, 0.5 * size, 0.3 * crt_curvature * size.y), 0.0, 1.0);
    return vec4(color.rgb * beam * mask, color.a) * glass + vec4(0.0, 0.0, 0.0, 1.0 - glass);
}
