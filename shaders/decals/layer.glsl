// Draws one 64 px cell of a DecalLayer: the sum of its kinds of mark, each aged through its own ramp.
// @preview decals
render_mode blend_premul_alpha;

uniform sampler2D page;     // two freshnesses, shade and cover, all times the cover
uniform sampler2D ramps;    // a strip for each kind: freshness across, shade down
uniform sampler2D entries;  // for each kind in each cell: its place in the page, its strip, and its slower decay

varying flat vec4 tint;
varying flat ivec2 span;
varying flat vec2 page_step;

void vertex() {
    tint = vec4(COLOR.rgb * COLOR.a, COLOR.a);
    span = ivec2(INSTANCE_CUSTOM.xy);
    page_step = 1.0 / (64.0 * vec2(textureSize(page, 0)));
}

void fragment() {
    vec4 sum = vec4(0.0);
    vec2 within = floor(LOCAL_VERTEX * 64.0 + 0.5) * page_step;  // Exact, so the place in the page makes no difference.
    int index = span.x;
    do {
        vec4 entry = texelFetch(entries, ivec2(index & 1023, index >> 10), 0);
        vec4 mark = texture(page, entry.xy + within);
        float squared = entry.w * entry.w, fifth = squared * squared * entry.w, tenth = fifth * fifth;
        vec2 look = clamp(vec2(0.5 * (mark.r * tenth * tenth + mark.g * entry.w), mark.b) / max(mark.a, 1e-4), 0.0, 1.0);
        sum += mark.a * texelFetch(ramps, ivec2(look * vec2(255.0, 63.0) + vec2(0.5, entry.z)), 0);
    } while (++index < span.y);
    COLOR = sum * tint;
}
