// Northern lights. Change a number and save: the picture follows.
#include "footlight/noise.glsl"

uniform vec3 low = vec3(0.2, 1.0, 0.6);  // @color the foot of the curtains
uniform vec3 high = vec3(0.6, 0.2, 1.0); // @color their tops
uniform float height = 0.22;             // @range(0.05, 0.6)
uniform float speed = 0.3;               // @range(0, 2)
uniform int curtains = 3;                // @range(1, 6)

void fragment() {
    vec3 color = mix(vec3(0.01, 0.02, 0.07), vec3(0.03, 0.09, 0.16), UV.y);
    color += 0.8 * step(0.9992, hash(FRAGCOORD.xy)) * (1.0 - UV.y);
    for (int index = 0; index < curtains; index++) {
        float seed = float(index) * 7.0, time = TIME * speed;
        float fold = noise(vec2(UV.x * 3.0 + time * 0.4, seed + time * 0.5));
        float above = (0.3 + 0.4 * fold - UV.y) / height;
        float rays = 0.45 + 0.55 * noise(vec2(UV.x * 45.0 + fold * 14.0, seed + time * 2.0));
        float light = smoothstep(-0.2, 0.1, above) * exp(-1.6 * max(above, 0.0)) * rays;
        color += mix(low, high, clamp(above, 0.0, 1.0)) * light * 1.5 / float(curtains);
    }
    float ridge = 0.72 + 0.24 * fractal_noise(vec2(UV.x * 5.0, 3.0), 4);
    COLOR = vec4(color * (1.0 - 0.85 * smoothstep(0.0, 0.003, UV.y - ridge)), 1.0);
}
