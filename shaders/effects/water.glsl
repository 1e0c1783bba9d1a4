// Mirrors the picture above a waterline, in ripples.
#include "footlight/noise.glsl"

uniform float level = 0.78;                 // @range(0, 1) the waterline, from the top of the screen
uniform float ripple = 0.03;                // @range(0, 0.1)
uniform vec3 tint = vec3(0.55, 0.72, 0.95); // @color

void fragment() {
    float depth = max(SCREEN_UV.y - level, 0.0);
    vec2 surface = vec2(SCREEN_UV.x * 9.0 + TIME * 0.4, 9.0 / (depth + 0.2) + TIME * 1.5);
    vec2 slope = vec2(noise(surface * vec2(1.0, 3.0)), noise(surface + 40.0)) - 0.5;
    vec2 mirrored = vec2(SCREEN_UV.x, level - 2.0 * depth) + slope * ripple * (0.3 + 6.0 * depth);
    vec3 color = depth > 0.0 ? texture(SCREEN_TEXTURE, mirrored).rgb * tint : texture(SCREEN_TEXTURE, SCREEN_UV).rgb;
    COLOR = vec4(color, 1.0);
}
