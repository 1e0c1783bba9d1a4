// What one light adds to a light map. engine/_render/lighting_maps.py says what each map holds.
uniform vec2 fl_view_size;
uniform vec3 fl_lamp;       // its place in the view's pixels, and its height
uniform vec2 fl_sunward;
uniform vec2 fl_strength;   // in the light, and in shadow
uniform vec3 fl_in_light;   // times the texture
uniform vec3 fl_in_shadow;
uniform vec4 fl_everywhere;
uniform float fl_brightness;

#ifdef FL_SHADOWS
#include "shadows.glsl"
#else
float fl_shadow(vec2 away) { return 0.0; }
#endif

vec4 fl_light(vec4 texel) {
    vec2 away = gl_FragCoord.xy * SCREEN_PIXEL_SIZE * fl_view_size - fl_lamp.xy;
#ifdef FL_DIRECTION
#ifdef FL_SUN
    vec3 toward = mix(vec3(fl_sunward, 0.0), vec3(0.0, 0.0, 1.0), fl_lamp.z);
#else
    vec3 toward = vec3(-away, fl_lamp.z + 1e-3);
#endif
    return vec4(normalize(toward) * (fl_brightness * max(texel.r, max(texel.g, texel.b)) + 1e-3), 0.0);
#else
    float shadow = fl_shadow(away), strength = mix(fl_strength.x, fl_strength.y, shadow);
    vec3 color = mix(texel.rgb * fl_in_light, texel.a * fl_in_shadow, shadow);
    return (vec4(color, 0.0) + texel.a * fl_everywhere) * strength;
#endif
}
