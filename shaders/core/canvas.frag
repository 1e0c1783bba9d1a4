// Colours one pixel. Alpha is premultiplied everywhere but in a material's COLOR.
out vec4 fl_result;

#ifdef FL_PLAIN_COPY
void main() { fl_result = texture(TEXTURE, fl_page_uv); }
#else
void main() {
    vec4 fl_texel = texture(TEXTURE, fl_mirror(clamp(fl_page_uv, fl_bounds.xy, fl_bounds.zw)));
#ifdef FL_MATERIAL
    fl_region = fl_texture_region;
    VERTEX = gl_FragCoord.xy;
    LOCAL_VERTEX = fl_vertex;
    UV = fl_uv;
    COLOR = (fl_straight ? fl_texel : fl_straighten(fl_texel)) * fl_color;
    INSTANCE_CUSTOM = fl_custom;
    TEXTURE_PIXEL_SIZE = 1.0 / (vec2(textureSize(TEXTURE, 0)) * fl_region.zw);
    FRAGCOORD = gl_FragCoord;
    SCREEN_UV = gl_FragCoord.xy * SCREEN_PIXEL_SIZE;
    FL_INSTANCE_UNIFORMS
#ifdef FL_HAS_FRAGMENT
    fragment();
#endif
#ifdef FL_HAS_MAINIMAGE
    fl_begin_image();
    COLOR = vec4(0.0);
    fl_image(COLOR, fl_frag_coord.xy);
#ifndef FL_BUFFER
    COLOR = vec4(clamp(COLOR.rgb, 0.0, 1.0), 1.0) * fl_color;
#endif
#endif
#ifdef FL_HAS_NORMAL_MAP
    vec2 fl_slope = NORMAL_MAP.xy * vec2(2.0, -2.0) - vec2(1.0, -1.0);
    vec3 fl_mapped = vec3(fl_slope, sqrt(max(1.0 - dot(fl_slope, fl_slope), 0.0)));
    NORMAL = normalize(mix(vec3(0.0, 0.0, 1.0), fl_mapped, NORMAL_MAP_DEPTH));
#endif
#if defined(FL_BUFFER)
    fl_result = COLOR;
#elif defined(FL_OPAQUE)
    fl_result = vec4(COLOR.rgb, 1.0);
#elif defined(FL_BLEND_PREMUL_ALPHA)
    fl_result = vec4(COLOR.rgb, clamp(COLOR.a, 0.0, 1.0));
#else
    fl_result = fl_premultiply(vec4(COLOR.rgb, clamp(COLOR.a, 0.0, 1.0)));
#endif
#else
    fl_result = fl_texel * fl_color;
#endif
#ifdef FL_LIT
    fl_result = fl_light(fl_result);
#endif
}
#endif
