// A spot's housing, and the glare of its lens. It shines down, and the sprite's colour is its light.
// @preview "stages/theatre.tscn"
render_mode blend_premul_alpha, unshaded;
#include "footlight/sdf.glsl"

uniform float glare = 0.9; // @range(0, 2)

void fragment() {
    vec2 at = (UV - 0.5) * 128.0;
    float barrel = sdf_fill(min(sdf_box(at + vec2(0.0, 21.0), vec2(13.0, 17.0), 7.0),
            sdf_box(at + vec2(0.0, 5.0), vec2(17.0, 6.0), 2.0)));
    float sheen = max(1.0 - abs(at.x + 5.0) / 11.0, 0.0) * (0.75 + 0.25 * step(2.0, mod(at.y, 6.0)));
    vec3 metal = vec3(0.05, 0.05, 0.07) + sheen * (0.08 + 0.2 * COLOR.rgb);
    float lens = sdf_fill(length(at * vec2(1.0, 2.6)) - 15.0);
    float halo = pow(max(1.0 - length(at - vec2(0.0, 3.0)) / 60.0, 0.0), 3.0) * (1.0 - 0.65 * barrel);
    vec3 light = COLOR.rgb * (halo * glare + lens) + lens * 0.6 * max(COLOR.r, max(COLOR.g, COLOR.b));
    COLOR = vec4(metal * barrel + light, max(barrel, lens));
}
