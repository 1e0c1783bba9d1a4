// What one light adds to a light map. engine/_render/lighting_maps.py says what each map holds.
// Lengths are in the map's texels. llvmpipe loads each uniform again for every few pixels, so there are few.
uniform vec4 fl_source;      // see fl_toward
uniform float fl_strength;
uniform float fl_remainder;  // the share of that strength that a shadow keeps
uniform vec3 fl_in_light;    // times the texture
uniform vec3 fl_in_shadow;
uniform vec4 fl_everywhere;

#ifdef FL_SPOT
#include "spot.glsl"
#endif
#ifdef FL_SHADOWS
#include "shadows.glsl"
#endif

vec4 fl_light(vec4 texel) {
#ifdef FL_SPOT
    vec3 air;
    texel = fl_spot(air);
#endif
#ifdef FL_DIRECTION
    float weight = abs(fl_strength) * max(texel.r, max(texel.g, texel.b)) + 1e-3;
    return vec4(normalize(fl_toward(fl_source, gl_FragCoord.xy)) * weight, 0.0);
#else
    float shadow = 0.0, strength = 1.0;
#ifdef FL_SHADOWS
    shadow = fl_shadow();
    strength = mix(1.0, fl_remainder, shadow);
#endif
    vec4 added = vec4(texel.rgb * fl_in_light * (1.0 - shadow), 0.0);
#ifdef FL_BY_ALPHA
    added += (vec4(fl_in_shadow * shadow, 0.0) + fl_everywhere) * texel.a * fl_strength;
#endif
#ifdef FL_HAZE
    added.rgb += air * fl_in_haze.rgb * (1.0 - shadow);
#endif
#ifdef FL_HAZE_IN_ALPHA
    added.a = dot(air, fl_in_haze.rgb) * (1.0 - shadow);
#endif
    return added * strength;
#endif
}
