// Places the part of one stamp that falls on one sheet of a decal layer's page.
uniform sampler2D fl_pieces;  // three texels each: slot, chunk x y, surface; x y, two radii; angle, seed, birth, opacity
uniform vec4 fl_walls_rect;

vec4 fl_piece(int texel) {
    int index = (gl_VertexID >> 2) * 3 + texel;
    return texelFetch(fl_pieces, ivec2(index & 1023, index >> 10), 0);
}

void main() {
    vec4 sheet = fl_piece(0), oval = fl_piece(1), look = fl_piece(2);
    int corner = gl_VertexID & 3, slot = int(sheet.x);
    vec2 along = vec2(cos(look.x), sin(look.x));
    vec2 reach = vec2(length(oval.zw * along), length(oval.zw * along.yx));
    vec2 point = mix(floor(oval.xy - reach), ceil(oval.xy + reach), vec2(corner == 1 || corner == 2, corner >= 2));
    point = clamp(point, -1.0, 257.0);  // A sheet has a border of one texel, which repeats its neighbour's edge.
    gl_Position = vec4((vec2(slot % 15, slot / 15) * 258.0 + 1.0 + point) * SCREEN_PIXEL_SIZE * 2.0 - 1.0, 0.0, 1.0);

    vec2 away = point - oval.xy;
    fl_uv = fl_page_uv = vec2(dot(away, along), dot(away, vec2(-along.y, along.x))) / oval.zw * 0.5 + 0.5;
    fl_vertex = (sheet.yz * 256.0 + point - fl_walls_rect.xy) / fl_walls_rect.zw;
    fl_color = vec4(exp(look.z / vec2(30.0, 600.0)), 0.0, look.w);
    fl_custom = vec4(look.y, 0.0, sheet.w != 2.0, sheet.w != 1.0);
    fl_bounds = fl_texture_region = vec4(0.0, 0.0, 1.0, 1.0);
    fl_item = 0;
}
