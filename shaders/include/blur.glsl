// Blurs of a sampler. Offsets are in UV: multiply pixels by TEXTURE_PIXEL_SIZE or SCREEN_PIXEL_SIZE.

// A Gaussian along one line, with `spread` as its standard deviation. Smooth for up to about 3 pixels.
vec4 blur_line(sampler2D picture, vec2 uv, vec2 spread) {
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int tap = -6; tap <= 6; tap++) {
        float away = float(tap) * 0.5, weight = exp(-0.5 * away * away);
        sum += weight * textureLod(picture, uv + away * spread, 0.0);
        total += weight;
    }
    return sum / total;
}

// An even disc, as from a lens, in one pass. About 32 taps are enough for a radius of 6 pixels.
vec4 blur_disc(sampler2D picture, vec2 uv, vec2 radius, int taps) {
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < taps; tap++) {
        float angle = float(tap) * 2.39996323;  // the golden angle, which never lines up
        vec2 offset = vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / float(taps));
        sum += textureLod(picture, uv + offset * radius, 0.0);
    }
    return sum / float(taps);
}

// The mean of four taps on the diagonals. With `reach` at one pixel, that is a box of 4 x 4.
vec4 blur_box(sampler2D picture, vec2 uv, vec2 reach) {
    vec2 mirrored = vec2(reach.x, -reach.y);
    return 0.25 * (textureLod(picture, uv - reach, 0.0) + textureLod(picture, uv + reach, 0.0)
        + textureLod(picture, uv - mirrored, 0.0) + textureLod(picture, uv + mirrored, 0.0));
}
