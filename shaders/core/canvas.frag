// Colours one pixel. Alpha is premultiplied everywhere but in a material's COLOR.
out vec4 fl_result;

void main() {
    vec4 texel = texture(TEXTURE, fl_mirror(clamp(fl_page_uv, fl_bounds.xy, fl_bounds.zw)));
#ifdef FL_MATERIAL
    fl_region = fl_texture_region;
    VERTEX = fl_vertex;
    UV = fl_uv;
    COLOR = (fl_straight ? texel : fl_straighten(texel)) * fl_color;
    INSTANCE_CUSTOM = fl_custom;
    TEXTURE_PIXEL_SIZE = 1.0 / (vec2(textureSize(TEXTURE, 0)) * fl_region.zw);
    FRAGCOORD = gl_FragCoord;
    SCREEN_UV = gl_FragCoord.xy * SCREEN_PIXEL_SIZE;
#ifdef FL_HAS_FRAGMENT
    fragment();
#endif
    COLOR.a = clamp(COLOR.a, 0.0, 1.0);
#ifdef FL_ALREADY_PREMULTIPLIED
    fl_result = COLOR;
#else
    fl_result = fl_premultiply(COLOR);
#endif
#else
    fl_result = texel * fl_color;
#endif
#ifdef FL_LIT
    fl_result = fl_light(fl_result);
#endif
}
