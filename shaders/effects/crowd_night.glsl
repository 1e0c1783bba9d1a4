// The store's floor after closing, with three pools of light. They are computed here and read no light map,
// which on software GL halves the cost of the floor.
// @preview crowd
render_mode blend_disabled, unshaded;

uniform vec3 night = vec3(0.56, 0.55, 0.77);     // @color set by each stage
uniform vec3 torch_color = vec3(0.6, 0.5, 0.18); // @color
uniform vec3 flash_color = vec3(0.9, 0.6, 0.1);  // @color
uniform vec3 fire_color = vec3(0.9, 0.36, -0.2); // @color
uniform vec4 torch, flash, fire;                 // each a place, 1 / its reach, and an energy

varying vec2 place;

void vertex() { place = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy; }

float pool(vec4 light) {
    vec2 away = (place - light.xy) * light.z;
    float near = max(1.0 - dot(away, away), 0.0);
    return near * near * light.w;
}

void fragment() {
    COLOR = vec4(COLOR.rgb * (night + torch_color * pool(torch) + flash_color * pool(flash) + fire_color * pool(fire)), 1.0);
}
