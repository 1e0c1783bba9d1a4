// A bulb in a brass shell. The sprite's colour is its light.
// @preview "stages/theatre.tscn"
render_mode blend_premul_alpha, unshaded;

uniform float glare = 0.85; // @range(0, 2)

void fragment() {
    vec2 at = (UV - 0.5) * vec2(84.0, 56.0);
    float bulb = clamp(8.5 - length(at), 0.0, 1.0);
    float from_hinge = length((at - vec2(0.0, 15.0)) * vec2(0.75, 1.0));
    float shell = clamp(14.0 - from_hinge, 0.0, 1.0) * clamp(15.0 - at.y, 0.0, 1.0);
    float halo = max(1.0 - length(at * vec2(0.667, 1.0)) / 28.0, 0.0);
    vec3 light = COLOR.rgb * (halo * halo * glare + bulb) + bulb * 0.5 * COLOR.g;
    vec3 brass = vec3(0.09, 0.06, 0.03) + COLOR.rgb * 0.55 * smoothstep(9.0, 14.0, from_hinge);
    COLOR = mix(vec4(light, bulb), vec4(brass, 1.0), shell);
}
