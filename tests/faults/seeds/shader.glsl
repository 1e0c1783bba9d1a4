shader_type canvas_item;
render_mode blend_add, unshaded;
#include "include.glsl"
#include "footlight/noise.glsl"
uniform vec3 tint : source_color = vec3(1.0, 0.5, 0.2); // the glow, in grün
uniform int mode = 1; // @enum(Soft, "Hard:4")
instance uniform float lit = 0.5; // @range(0, 1, 0.1)
uniform sampler2D behind : hint_screen_texture, filter_nearest;
uniform sampler2D dots; // @texture("dot.png") @repeat
varying flat float depth;
const float steps[2] = {1.0, 2.0};
void vertex() { depth = twice(VERTEX.x); }
void fragment() { COLOR = texture(TEXTURE, UV) * vec4(tint * steps[mode], lit); /* done */ }
