// One pass over the finished picture. The chain includes its effects' files before this one and lists their calls:
// BEFORE_BEND for those up to a CRT, which see the picture through its glass, and AFTER_BEND for the rest.
// Colours are premultiplied here.
render_mode blend_premul_alpha;

void fragment() {
    vec2 uv = UV;
#ifdef BEND
    uv = BEND(UV);
#endif
#if defined(BEND) || defined(SHRUNK)
    vec4 color = texture(TEXTURE, uv);
#else
    vec4 color = texelFetch(TEXTURE, ivec2(FRAGCOORD.xy), 0);  // Filtering is dear in software.
#endif
#ifdef BEFORE_BEND
    color = BEFORE_BEND;
#endif
#ifdef AFTER_BEND
    uv = UV;
    color = AFTER_BEND;
#endif
    COLOR = color;
}
