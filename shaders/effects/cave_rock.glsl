// A cave's wall, as one strip for each column: faceted rock that sinks into the dark behind a glowing crust.
// INSTANCE_CUSTOM is the wall's height at the strip's two sides, then -1 for a ceiling or 1 for a floor.
// @preview "cave"

uniform sampler2D facets;                  // @repeat
uniform vec3 stone = vec3(0.2, 0.24, 0.4); // @color
uniform vec3 crust = vec3(0.3, 1.0, 0.8);  // @color
uniform float depth = 120.0;               // @range(20, 400) pixels over which the rock darkens

varying vec2 place;
varying float inside;

void vertex() {
    float edge = mix(INSTANCE_CUSTOM.x, INSTANCE_CUSTOM.y, UV.x), side = INSTANCE_CUSTOM.z;
    VERTEX = vec2(UV.x * 40.0, mix(edge - side * 5.0, 360.0 + side * 384.0, UV.y));
    place = vec2(mod(MODEL_MATRIX[3].x, 640.0) + VERTEX.x, VERTEX.y) / 640.0;
    inside = (VERTEX.y - edge) * side;
}

void fragment() {
    float facet = texture(facets, place).r;
    float within = inside + facet * 6.0 - 2.0;
    float near = 1.0 / (1.0 + within * within / (depth * depth) * 3.0);
    vec3 rock = stone * facet * (0.22 + 1.35 * near);
    rock += crust * facet * facet * 0.5 * max(1.0 - within / 46.0, 0.0);
    float moss = 1.0 - smoothstep(0.0, 1.5, within - 1.0 - facet * facet * 9.0);
    COLOR = vec4(mix(rock, crust * (0.45 + 0.6 * facet), moss), clamp(within + 0.5, 0.0, 1.0));
}
