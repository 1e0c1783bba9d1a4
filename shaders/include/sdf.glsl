// Distance fields: how far a point is from a shape around the origin. Inside, the distance is negative.

float sdf_circle(vec2 point, float radius) { return length(point) - radius; }

// `reach` is half the width and height, and `rounding` the radius of the corners.
float sdf_box(vec2 point, vec2 reach, float rounding) {
    vec2 beyond = abs(point) - reach + rounding;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - rounding;
}

// Subtract half a width to get a line with round ends.
float sdf_segment(vec2 point, vec2 start, vec2 end) {
    vec2 way = end - start;
    return distance(point, start + way * clamp(dot(point - start, way) / max(dot(way, way), 1e-12), 0.0, 1.0));
}

// One tip is at (0, -outer), which is up. `inner` is the radius of the corners between the tips.
float sdf_star(vec2 point, int tips, float outer, float inner) {
    float half_step = 3.14159265 / float(tips);
    float angle = abs(mod(atan(point.x, 1e-20 - point.y) + half_step, 2.0 * half_step) - half_step);
    vec2 folded = length(point) * vec2(cos(angle), sin(angle));
    vec2 tip = vec2(outer, 0.0), corner = inner * vec2(cos(half_step), sin(half_step));
    vec2 edge = corner - tip;
    return sdf_segment(folded, tip, corner) * sign(dot(folded - tip, vec2(edge.y, -edge.x)));
}

// A regular polygon with its corners at `radius`, one of them up.
float sdf_polygon(vec2 point, int sides, float radius) {
    return sdf_star(point, sides, radius, radius * cos(3.14159265 / float(sides)));
}

// Joins two shapes, which melt together where they are within `softness`. For a hard join use min().
float sdf_blend(float first, float second, float softness) {
    float overlap = max(softness - abs(first - second), 0.0);
    return min(first, second) - overlap * overlap / max(4.0 * softness, 1e-12);
}

// The share of this pixel that a shape covers, at any zoom. For fragment() only.
float sdf_fill(float field) {
    return clamp(0.5 - field / max(length(vec2(dFdx(field), dFdy(field))), 1e-12), 0.0, 1.0);
}

// The same for its outline.
float sdf_stroke(float field, float width) { return sdf_fill(field - 0.5 * width) - sdf_fill(field + 0.5 * width); }

// Turns a point clockwise about the origin, in radians.
vec2 turned(vec2 point, float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * point; }
