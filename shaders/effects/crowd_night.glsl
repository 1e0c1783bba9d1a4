// The store's floor after closing, with three pools of light. They are computed at the corners of its tiles,
// which on software GL costs under half as much as a light map.
// @preview crowd
render_mode blend_disabled, unshaded;

uniform vec3 night = vec3(0.56, 0.55, 0.77);     // @color set by each stage
uniform vec3 torch_color = vec3(0.6, 0.5, 0.18); // @color
uniform vec3 flash_color = vec3(0.9, 0.6, 0.1);  // @color
uniform vec3 fire_color = vec3(0.9, 0.36, 0.0);  // @color
uniform vec4 torch;                              // a place, 1 / its reach, and an energy
uniform vec4 flash;
uniform vec4 fire;

varying vec3 glow;

float pool(vec4 lamp) {
    vec2 away = ((MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy - lamp.xy) * lamp.z;
    float near = max(1.0 - dot(away, away), 0.0);
    return near * near * lamp.w;
}

void vertex() { glow = night + torch_color * pool(torch) + flash_color * pool(flash) + fire_color * pool(fire); }

void fragment() { COLOR = vec4(COLOR.rgb * glow, 1.0); }
