// A line around a sprite. The texture needs a transparent margin as wide as the line.
uniform vec4 color = vec4(1.0, 0.78, 0.3, 1.0); // @color
uniform float width = 12.0;                     // @range(0, 32) in pixels of the texture

void fragment() {
    float near = 0.0;
    for (int tap = 0; tap < 24; tap++) {
        float angle = TAU * float(tap) / 24.0;
        near = max(near, texture(TEXTURE, UV + vec2(cos(angle), sin(angle)) * width * TEXTURE_PIXEL_SIZE).a);
    }
    float line = near * color.a * (1.0 - COLOR.a), alpha = COLOR.a + line;
    COLOR = vec4((COLOR.rgb * COLOR.a + color.rgb * line) / max(alpha, 1e-5), alpha);
}
