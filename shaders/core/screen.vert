// Covers the whole target with TEXTURE.
uniform vec4 fl_tint;
uniform int fl_cover_item;  // whose instance uniforms apply

void main() {
    int corner = gl_VertexID & 3;
    vec2 uv = vec2(corner == 1 || corner == 2, corner >= 2);
    gl_Position = vec4((uv * 2.0 - 1.0) * vec2(1.0, fl_upside_down ? -1.0 : 1.0), 0.0, 1.0);
    fl_page_uv = uv;
    fl_bounds = vec4(0.0, 0.0, 1.0, 1.0);
#ifdef FL_MATERIAL
    fl_color = fl_tint;
    fl_uv = uv;
    fl_vertex = uv / SCREEN_PIXEL_SIZE;
    fl_texture_region = vec4(0.0, 0.0, 1.0, 1.0);
    fl_custom = vec4(0.0);
    fl_item = fl_cover_item;
#ifdef FL_HAS_VERTEX
    VERTEX = fl_vertex;
    UV = uv;
    COLOR = fl_tint;
    fl_region = fl_texture_region;
    TEXTURE_PIXEL_SIZE = 1.0 / vec2(textureSize(TEXTURE, 0));
    mat3 to_clip = mat3(2.0 * SCREEN_PIXEL_SIZE.x, 0.0, 0.0, 0.0, 2.0 * SCREEN_PIXEL_SIZE.y, 0.0, -1.0, -1.0, 1.0);
    fl_run_vertex(fl_item, 0, mat2(1.0), vec2(0.0), to_clip);
    gl_Position.xy = (to_clip * vec3(VERTEX, 1.0)).xy * vec2(1.0, fl_upside_down ? -1.0 : 1.0);
    fl_page_uv = fl_uv = UV;
    fl_vertex = VERTEX;
    fl_color = COLOR;
#endif
#else
    fl_color = fl_premultiply(fl_tint);
#endif
}
