// A SpotLight2D's cone, pool and haze. In its space the pool is the unit circle, and the lens lies toward -y.
// @preview "theatre"
uniform vec4 fl_cone;     // the distance of the lens, the softness, and the cosine and sine of the pattern's turn
uniform vec4 fl_in_haze;  // its colour, and the time
uniform float fl_spot_texel;  // a texel of the map, in thousands of the light's own units

const float LENS = 0.07;      // the lens's radius; lamp.vert agrees
const float IN_CONE = 0.58;   // how bright it is in the cone, when the pool is 1
const float SMOKE = 0.42;     // how uneven the haze is

vec3 fl_pattern(vec2 point) {
#ifdef FL_PATTERN
    return textureLod(TEXTURE, mat2(fl_cone.zw, -fl_cone.w, fl_cone.z) * point * 0.5 + 0.5, 0.0).rgb;
#else
    return vec3(1.0);
#endif
}

// A smooth wave from -1 to 1 with a period of 1, which llvmpipe makes much sooner than a sine or noise.
float fl_wave(float along) { return smoothstep(0.0, 1.0, abs(fract(along) * 2.0 - 1.0)) * 2.0 - 1.0; }

// Slow curls of smoke that belong to the room, and fine rays that belong to the lamp.
float fl_smoke(float across) {
    vec2 at = (gl_FragCoord.xy * fl_spot_texel) * vec2(3.1, 2.7);
    float time = fl_in_haze.w;
    at += 0.22 * vec2(fl_wave(at.y * 1.3 + time * 0.05), fl_wave(at.x * 0.9 - time * 0.04));
    float curls = fl_wave(at.x + at.y * 0.6 - time * 0.06) * fl_wave(at.y * 1.4 - at.x * 0.5 + time * 0.045);
    float rays = fl_wave(across * 1.7 + time * 0.03) * fl_wave(across * 2.9 - time * 0.05);
    return 1.0 + SMOKE * (curls + 0.35 * rays);
}

// The light at this texel, with its cover in alpha, and the glow of the air.
vec4 fl_spot(out vec3 air) {
    vec2 at = fl_page_uv;
    float along = max(1.0 + at.y / fl_cone.x, 0.0), soft = fl_cone.y;
    float across = at.x / mix(LENS, 1.0, min(along, 1.0));
    float off_axis = length(vec2(across, max(at.y, 0.0)));
    float cone = 1.0 - smoothstep(1.0 - soft, 1.0, off_axis);
    float pool = 1.0 - smoothstep(1.0 - soft, 1.0, length(at));
    vec3 shaft = (fl_pattern(vec2(across, -0.4)) + fl_pattern(vec2(across, 0.0)) + fl_pattern(vec2(across, 0.4))) / 3.0;
    vec3 light = mix(shaft * cone * IN_CONE, fl_pattern(at) * (1.15 - 0.3 * dot(at, at)), pool);
    float thinning = 0.2 + 0.2 / (0.13 + along * (0.6 + along));
    air = shaft * cone * thinning * (1.0 - 0.45 * off_axis * off_axis) * fl_smoke(across) + light * pool * 0.5;
    return vec4(light, max(light.r, max(light.g, light.b)));
}
