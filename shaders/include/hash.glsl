// Repeatable random numbers from 0 to 1, in integer arithmetic, so that every GPU agrees.

uint scramble(uint bits) {
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return bits ^ bits >> 16;
}

// One number for each whole cell of the plane.
float hash(vec2 point) {
    uvec2 cell = uvec2(ivec2(floor(point)));
    return float(scramble(cell.x + 0x9e3779b9u * cell.y + 1u) >> 8) / 16777216.0;
}

// Two unrelated numbers for each cell.
vec2 hash_vec2(vec2 point) { return vec2(hash(point), hash(point + vec2(7919.0, 1543.0))); }

// Three, such as a colour.
vec3 hash_vec3(vec2 point) { return vec3(hash_vec2(point), hash(point + vec2(-3571.0, 6197.0))); }
