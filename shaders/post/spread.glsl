// Lays a smaller, wider glow over a finer one.
render_mode blend_premul_alpha;
#include "footlight/blur.glsl"

uniform float share = 0.5; // @range(0, 1)

void fragment() {
    COLOR = vec4(blur_box(TEXTURE, UV, 0.75 * TEXTURE_PIXEL_SIZE).rgb, 1.0) * share;
}
