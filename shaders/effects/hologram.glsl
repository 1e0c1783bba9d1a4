// A flickering projection, which adds its light to what lies behind.
render_mode blend_add, unshaded;
#include "footlight/color.glsl"
#include "footlight/hash.glsl"

uniform vec3 tint = vec3(0.2, 0.8, 1.0); // @color
uniform float lines = 48.0;              // @range(10, 120, 1)
uniform float glitch = 0.04;             // @range(0, 0.2)

void fragment() {
    vec2 band = vec2(UV.y * 24.0, TIME * 9.0);
    float slip = step(0.85, hash(band)) * (hash(band + 99.0) - 0.5) * 2.0 * glitch;
    vec4 picture = texture(TEXTURE, UV + vec2(slip, 0.0));
    float scan = 0.7 + 0.3 * sin((UV.y * lines - TIME * 2.0) * TAU);
    COLOR = vec4(tint * (0.15 + luma(picture.rgb)) * scan, picture.a * 0.85);
}
