// Lays one light's texture on a light map.
uniform mat3 fl_quad;      // from the texture's unit square to the view's pixels times w, and w
uniform vec4 fl_map_area;  // the view's pixels that the map covers: corner and size
uniform vec4 fl_cone;      // see spot.glsl

void main() {
    int corner = gl_VertexID & 3;
    fl_page_uv = vec2(corner == 1 || corner == 2, corner >= 2);
#ifdef FL_SPOT
    // The quad narrows to the lens, and `fl_quad` starts from the spot's own space.
    fl_page_uv.y = corner >= 2 ? 1.0 : -fl_cone.x;
    fl_page_uv.x = (fl_page_uv.x * 2.0 - 1.0) * (corner >= 2 ? 1.0 + 1.0 / fl_cone.x : 0.07);
#endif
    fl_bounds = vec4(0.0, 0.0, 1.0, 1.0);
    fl_color = vec4(1.0);
    vec3 placed = fl_quad * vec3(fl_page_uv, 1.0);
    gl_Position = vec4((placed.xy - fl_map_area.xy * placed.z) / fl_map_area.zw * 2.0 - placed.z, 0.0, placed.z);
}
