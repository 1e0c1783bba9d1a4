// Covers the whole target with TEXTURE.
uniform vec4 fl_tint;
uniform bool fl_upside_down;  // a window's first row is its lowest, and every other target's its highest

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
#else
    fl_color = fl_premultiply(fl_tint);
#endif
}
