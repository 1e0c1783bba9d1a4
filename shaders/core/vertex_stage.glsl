// Calls a material's vertex(), between the material's text and a vertex file.
mat4 fl_widen(mat3 flat_matrix) {
    mat4 wide = mat4(mat2(flat_matrix));
    wide[3].xy = flat_matrix[2].xy;
    return wide;
}

// VERTEX is in the node's space before and after, whatever the render mode.
void fl_run_vertex(int item, int copy, mat2 basis, vec2 origin, mat3 to_clip) {
    fl_item = item;
#ifdef FL_HAS_VERTEX
    FL_INSTANCE_UNIFORMS
    INSTANCE_ID = copy;
    VERTEX_ID = gl_VertexID & 3;
    MODEL_MATRIX = fl_widen(mat3(basis[0], 0.0, basis[1], 0.0, origin, 1.0));
    vec2 pixel = 2.0 * SCREEN_PIXEL_SIZE;
    mat3 screen = mat3(pixel.x, 0.0, 0.0, 0.0, pixel.y, 0.0, -1.0, -1.0, 1.0);
    SCREEN_MATRIX = fl_widen(screen);
    CANVAS_MATRIX = fl_widen(inverse(screen) * to_clip);
    LOCAL_VERTEX = VERTEX;
#ifdef FL_WORLD_VERTEX_COORDS
    VERTEX = origin + basis * VERTEX;
#endif
    vertex();
#if defined(FL_WORLD_VERTEX_COORDS) || defined(FL_SKIP_VERTEX_TRANSFORM)
    VERTEX = inverse(basis) * (VERTEX - origin);
#endif
#endif
}
