// Shrinks a picture, by up to four times, and keeps what is brighter than a threshold.
render_mode blend_premul_alpha;

uniform float threshold = 0.0; // @range(0, 1)
uniform bool steady = true;    // keeps highlights from flickering, but shifts the picture by up to half a pixel

vec4 bright(vec2 uv) {
    vec4 color = texture(TEXTURE, uv);
    float brightness = max(color.r, max(color.g, color.b));
    return color * smoothstep(threshold - 0.1, threshold + 0.1, brightness + step(threshold, 0.0));
}

void fragment() {
    vec2 reach = TEXTURE_PIXEL_SIZE, mirrored = reach * vec2(1.0, -1.0);
    // From a corner, four taps weigh 4 x 4 pixels evenly. Drivers differ in how they round a half.
    vec2 uv = steady ? floor(UV / reach + 0.499) * reach : UV;
    COLOR = 0.25 * (bright(uv - reach) + bright(uv + reach) + bright(uv - mirrored) + bright(uv + mirrored));
}
