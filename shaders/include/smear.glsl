// Motion blur for a node's own texture.

// The light of TEXTURE, spread by `reach` texels to either side.
vec3 smeared(vec2 uv, vec2 reach) {
    vec2 apart = reach * TEXTURE_PIXEL_SIZE;
    vec4 here = texture(TEXTURE, uv), before = texture(TEXTURE, uv - apart), after = texture(TEXTURE, uv + apart);
    return 0.5 * here.rgb * here.a + 0.25 * (before.rgb * before.a + after.rgb * after.a);
}
