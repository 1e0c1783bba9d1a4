// Adds the glow that the Bloom node has gathered from the bright parts.
// @preview Bloom
uniform float bloom_intensity = 1.0;            // @range(0, 4)
uniform vec3 bloom_tint = vec3(1.0, 1.0, 1.0); // @color
uniform sampler2D bloom_glow;

vec4 bloom(vec4 color, vec2 uv) {
    vec3 light = 1.0 - exp(-1.5 * bloom_intensity * bloom_tint * texture(bloom_glow, uv).rgb);
    return vec4(color.rgb + light * (1.0 - color.rgb), color.a);  // It nears white without clipping.
}
