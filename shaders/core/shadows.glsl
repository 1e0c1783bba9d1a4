// How deep in shadow a point is, from a light's depth map. engine/_render/lighting_shadows.py makes that.
uniform sampler2D fl_depths;  // for each of 2048 rays: its length, and the least and greatest within fl_blur of it
uniform float fl_blur;        // in rays, to each side
uniform int fl_taps;
uniform float fl_density;     // a directional light's rays in a pixel
uniform float fl_sharpness;   // the map's pixels in one of the view's

vec3 fl_ray(float place) {
    int index = int(place + 2048.0) & 2047;
    return texelFetch(fl_depths, ivec2(index & 1023, index >> 10), 0).xyz;
}

float fl_beyond(float reach, float depth) { return clamp((reach - depth) * fl_sharpness + 0.5, 0.0, 1.0); }

float fl_shadow(vec2 away) {
#ifdef FL_SUN
    float reach = -dot(away, fl_sunward);
    float place = 1024.0 + fl_density * dot(away, vec2(fl_sunward.y, -fl_sunward.x));
#else
    float reach = length(away), rise = away.y / max(abs(away.x) + abs(away.y), 1e-6);
    float place = 512.0 * (away.x >= 0.0 ? 1.0 + rise : 3.0 - rise);
#endif
    vec3 ray = fl_ray(place);
    float shadow = fl_beyond(reach, ray.y);
#ifdef FL_SOFT
    // Most pixels lie before all the nearby rays' ends or beyond them all. Only a penumbra takes more taps.
    int taps = shadow - fl_beyond(reach, ray.z) > 0.3 ? fl_taps : 0;
    vec2 cell = mod(floor(gl_FragCoord.xy), 2.0);
    float stride = 2.0 * fl_blur / float(fl_taps), sum = 0.0;
    place += stride * fract(0.125 + 0.5 * cell.x + 0.75 * cell.y) - fl_blur;  // Neighbours tap in between.
    for (int tap = 0; tap < taps; tap++) sum += fl_beyond(reach, fl_ray(place + stride * float(tap)).x);
    shadow = taps > 0 ? sum / float(fl_taps) : fl_beyond(reach, ray.x);
#endif
    return shadow;
}
