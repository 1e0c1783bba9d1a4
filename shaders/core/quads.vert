// Places one corner of one quad. There are no attributes: everything is pulled from data textures.
uniform isampler2D fl_order;     // for each quad to draw: its item, and its place in fl_quads
uniform sampler2D fl_quads;      // ten texels a quad: four corners, four colours, region, bounds
uniform sampler2D fl_transforms; // all x axes, then all y axes, then all origins
uniform sampler2D fl_colors;
uniform int fl_item_count;
uniform mat3 fl_to_clip;
uniform bool fl_snap;

ivec2 fl_at(int index) { return ivec2(index & 1023, index >> 10); }
vec4 fl_fetch(sampler2D table, int index) { return texelFetch(table, fl_at(index), 0); }
vec2 fl_origin(int item) { return fl_fetch(fl_transforms, 2 * fl_item_count + item).xy; }

#ifdef FL_PLANE
uniform sampler2D fl_places;  // for each item: the item that it stands with (0 if it lies flat), elevation, tilt
uniform mat4 fl_plane;        // from a flat point and its height to a point of the canvas times w, and w
uniform float fl_plane_scale;
#endif

#ifdef FL_COPIES
uniform int fl_entry;
uniform sampler2D fl_copy_positions, fl_copy_rotations, fl_copy_scales, fl_copy_colors;
uniform sampler2D fl_copy_frames, fl_copy_elevations, fl_copy_custom;
uniform int fl_copy_columns;   // a bit for each of those that is present
uniform vec3 fl_sheet;         // the step in UV from one frame to the next, across and down, and frames in a row
uniform bool fl_copies_global; // the positions are on the canvas, not in the node's space

vec4 fl_copy(sampler2D table, int bit, vec4 otherwise) {
    return (fl_copy_columns >> bit & 1) == 1 ? fl_fetch(table, gl_VertexID >> 2) : otherwise;
}
#endif

void main() {
#ifdef FL_COPIES
    ivec2 entry = texelFetch(fl_order, fl_at(fl_entry), 0).xy;
#else
    ivec2 entry = texelFetch(fl_order, fl_at(gl_VertexID >> 2), 0).xy;
#endif
    int item = entry.x, quad = entry.y * 10, corner = gl_VertexID & 3;
    vec4 point = fl_fetch(fl_quads, quad + corner);
    vec4 bounds = fl_fetch(fl_quads, quad + 9);
    mat2 basis = mat2(fl_fetch(fl_transforms, item).xy, fl_fetch(fl_transforms, fl_item_count + item).xy);
    vec2 origin = fl_origin(item);
    VERTEX = point.xy;
    UV = point.zw;
    COLOR = fl_fetch(fl_quads, quad + 4 + corner) * fl_fetch(fl_colors, item);
    INSTANCE_CUSTOM = vec4(0.0);
    fl_region = fl_own_texture ? vec4(0.0, 0.0, 1.0, 1.0) : fl_fetch(fl_quads, quad + 8);

#ifdef FL_COPIES
    if (fl_copies_global) { basis = mat2(1.0); origin = vec2(0.0); }
    origin += basis * fl_copy(fl_copy_positions, 0, vec4(0.0)).xy;
    float turn = fl_copy(fl_copy_rotations, 1, vec4(0.0)).x;
    vec2 size = fl_copy(fl_copy_scales, 2, vec4(1.0)).xy;
    basis *= mat2(vec2(cos(turn), sin(turn)) * size.x, vec2(-sin(turn), cos(turn)) * size.y);
    COLOR *= fl_copy(fl_copy_colors, 3, vec4(1.0));
    float frame = floor(fl_copy(fl_copy_frames, 4, vec4(0.0)).x), row = floor((frame + 0.5) / fl_sheet.z);
    vec2 shift = vec2(frame - row * fl_sheet.z, row) * fl_sheet.xy;
    UV += shift;
    bounds += shift.xyxy;
    INSTANCE_CUSTOM = fl_copy(fl_copy_custom, 6, vec4(0.0));
#endif

#ifdef FL_MATERIAL
    TEXTURE_PIXEL_SIZE = 1.0 / (vec2(textureSize(TEXTURE, 0)) * fl_region.zw);
#ifdef FL_COPIES
    fl_run_vertex(item, gl_VertexID >> 2, basis, origin, fl_to_clip);
#else
    fl_run_vertex(item, 0, basis, origin, fl_to_clip);
#endif
#endif  // FL_MATERIAL
    if (fl_snap) origin = floor(origin + 0.5);
    vec3 placed = vec3(origin + basis * VERTEX, 1.0);

#ifdef FL_PLANE
    vec4 place = fl_fetch(fl_places, item);
    vec2 foot = fl_origin(int(place.x));
#ifdef FL_COPIES
    foot = origin;
    place.y += fl_copy(fl_copy_elevations, 5, vec4(0.0)).x;
#endif
    if (place.x == 0.0) {
        float rise = -VERTEX.y * sin(place.z) * length(basis[1]) / fl_plane_scale;
        placed = (fl_plane * vec4(origin + basis * vec2(VERTEX.x, VERTEX.y * cos(place.z)), place.y + rise, 1.0)).xyw;
    } else {
        // The offset from the foot is added before the division by w, so the picture shrinks as 1 / depth.
        placed = (fl_plane * vec4(foot, place.y, 1.0)).xyw + vec3(placed.xy - foot, 0.0);
    }
#endif

    gl_Position = vec4((fl_to_clip * placed).xy, 0.0, placed.z);
    fl_page_uv = fl_region.xy + UV * fl_region.zw;
    if (fl_repeat < 2) bounds = clamp(bounds, 0.0, 1.0);  // In a page, other textures lie beyond.
    fl_bounds = fl_region.xyxy + bounds * fl_region.zwzw;
#ifdef FL_MATERIAL
    fl_color = COLOR;
    fl_uv = UV;
    fl_vertex = VERTEX;
    fl_texture_region = fl_region;
    fl_custom = INSTANCE_CUSTOM;
#else
    fl_color = fl_premultiply(COLOR);
#endif
}
