// A shadow, zone or range ring of the towers game. It lies on one level of the table, and stops at that level's edges.
// INSTANCE_CUSTOM holds the level (1 for high ground), a ring's radius (0 for a picture), and the place on the table.

uniform sampler2D levels;                        // @nearest a texel a cell: red where there is table, green where it is high
uniform vec2 table_size = vec2(1200.0, 700.0);
uniform vec3 eye = vec3(600.0, 1475.0, 33.5);    // its place, and its height in heights of the high ground

varying vec2 from_middle;

vec2 level_at(vec2 place) {
    vec2 uv = place / table_size;
    return uv == clamp(uv, 0.0, 1.0) ? textureLod(levels, uv, 0.0).rg : vec2(0.0);
}

void vertex() { from_middle = (MODEL_MATRIX * vec4(VERTEX, 0.0, 0.0)).xy; }

void fragment() {
    vec2 place = INSTANCE_CUSTOM.zw + from_middle, here = level_at(place);
    if (INSTANCE_CUSTOM.y > 0.0) {
        float inside = INSTANCE_CUSTOM.y - length(from_middle);
        COLOR.a *= clamp(inside, 0.0, 1.0) * (0.1 + 0.25 * exp(-inside / 16.0) + 0.65 * clamp(4.0 - inside, 0.0, 1.0));
    }
    float hidden = level_at(place + (eye.xy - place) / eye.z).g;
    COLOR.a *= INSTANCE_CUSTOM.x > 0.5 ? here.g : here.r * (1.0 - here.g) * (1.0 - hidden);
}
