// Darkens the corners.
// @preview Vignette
uniform float vignette_strength = 0.5;              // @range(0, 1)
uniform float vignette_radius = 0.4;                // @range(0, 1) where it starts; the corners are at 1
uniform vec3 vignette_color = vec3(0.0, 0.0, 0.0); // @color

vec4 vignette(vec4 color, vec2 uv) {
    float away = length(uv - 0.5) * sqrt(2.0);
    float shade = vignette_strength * smoothstep(min(vignette_radius, 0.999), 1.0, away);
    return vec4(mix(color.rgb, vignette_color * color.a, shade), color.a);
}
