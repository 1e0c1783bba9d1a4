// What the vertex stage hands to the fragment stage. FL_VARYING is `out` in one and `in` in the other.
FL_VARYING vec2 fl_page_uv;
FL_VARYING vec4 fl_color;        // straight with a material, premultiplied without
flat FL_VARYING vec4 fl_bounds;  // the least and greatest fl_page_uv that may be sampled
#ifdef FL_MATERIAL
FL_VARYING vec2 fl_uv;
FL_VARYING vec2 fl_vertex;
flat FL_VARYING vec4 fl_texture_region;
flat FL_VARYING vec4 fl_custom;
flat FL_VARYING int fl_item;
#endif
