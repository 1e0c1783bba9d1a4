// Burns a sprite away. Each sprite has an amount of its own, and all of them still take one draw call.
#include "footlight/noise.glsl"

instance uniform float amount = 0.42;      // @range(0, 1)
uniform vec3 ember = vec3(1.0, 0.4, 0.05); // @color
uniform float edge = 0.08;                 // @range(0.01, 0.3) how wide the glowing rim is
uniform float grain = 7.0;                 // @range(1, 30)

void fragment() {
    float fuel = 0.7 * fractal_noise(UV * grain, 3) + 0.3 * (1.0 - UV.y);
    float left = (fuel - mix(-2.0 * edge, 1.0, sqrt(amount) * 0.5 + amount * 0.5)) / edge;
    vec3 fire = mix(ember + 0.6, ember, smoothstep(0.0, 0.5, left));
    COLOR.rgb = mix(fire, COLOR.rgb * smoothstep(0.2, 2.0, left), smoothstep(0.5, 1.0, left));
    COLOR.a *= smoothstep(0.0, 0.1, left);
}
