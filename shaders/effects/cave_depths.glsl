// The misty distance between a cave's walls: shafts of light behind three ranks of pillars, in one opaque pass.
// INSTANCE_CUSTOM is the ceiling at a strip's two sides, then the floor.
// @preview "cave"
render_mode blend_disabled, unshaded;

uniform sampler2D ranks;                   // @repeat from far to near in red, green and blue
uniform vec3 mist = vec3(0.1, 0.5, 0.55);  // @color
uniform vec3 dark = vec3(0.02, 0.05, 0.14); // @color
uniform float shafts = 0.22;               // @range(0, 1)

varying vec4 across;  // in each rank, and among the shafts
varying float down;

void vertex() {
    vec2 walls = mix(INSTANCE_CUSTOM.xz, INSTANCE_CUSTOM.yw, UV.x);
    VERTEX = vec2(UV.x * 40.0, mix(walls.x - 6.0, walls.y + 6.0, UV.y));
    float world = MODEL_MATRIX[3].x + VERTEX.x;
    float screen = (CANVAS_MATRIX * vec4(world, 0.0, 0.0, 1.0)).x / CANVAS_MATRIX[0].x;
    across = (screen + (world - screen) * vec4(0.12, 0.28, 0.52, 0.06)) / 1600.0;
    down = VERTEX.y / 720.0;
}

void fragment() {
    vec2 waves = abs(fract((across.w + down * 0.16) * vec2(3.0, 7.0) + vec2(0.0, TIME * 0.03)) - 0.5) * 2.0;
    float middle = max(1.0 - abs(down - 0.46) * 1.7, 0.0);
    vec3 color = mix(dark, mist, middle) + (mist + 0.25) * waves.x * waves.x * waves.y * shafts * 2.0 * (1.1 - down);
    color = mix(color, mix(dark, mist, middle * 0.62), texture(ranks, vec2(across.x, down)).r);
    color = mix(color, mix(dark, mist, middle * 0.36), texture(ranks, vec2(across.y, down)).g);
    color = mix(color, mix(dark, mist, middle * 0.14), texture(ranks, vec2(across.z, down)).b);
    COLOR = vec4(color, 1.0);
}
