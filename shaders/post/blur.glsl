// One direction of a Gaussian blur. The Blur node shrinks the picture first.
// @preview Blur
render_mode blend_premul_alpha;
#include "footlight/blur.glsl"

uniform vec2 spread = vec2(2.0, 0.0); // set by the node, in pixels of the small picture

void fragment() {
    COLOR = blur_line(TEXTURE, UV, spread * TEXTURE_PIXEL_SIZE);
}
