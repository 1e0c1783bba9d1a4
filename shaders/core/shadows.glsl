// How deep in shadow a texel is, from a light's depth map. engine/_render/lighting_shadows.py makes that.
uniform sampler2D fl_depths;  // for each of 2048 rays: its length, and the least and greatest within the blur
uniform vec2 fl_centre;       // of the rays
uniform vec2 fl_sunward;
uniform float fl_density;     // a directional light's rays in a texel
uniform float fl_stride;      // rays from one of the FL_TAPS to the next

// How far a point is beyond each of a ray's three lengths, from 0 to 1 over one texel.
vec3 fl_beyond(float reach, float place) {
    int index = int(place + 2048.0) & 2047;
    return clamp(reach + 0.5 - texelFetch(fl_depths, ivec2(index & 1023, index >> 10), 0).xyz, 0.0, 1.0);
}

float fl_shadow() {
    vec2 away = gl_FragCoord.xy - fl_centre;
#ifdef FL_SUN
    float reach = -dot(away, fl_sunward);
    float place = 1024.0 + fl_density * dot(away, vec2(fl_sunward.y, -fl_sunward.x));
#else
    float reach = length(away), rise = away.y / max(abs(away.x) + abs(away.y), 1e-6);
    float place = 512.0 * (away.x >= 0.0 ? 1.0 + rise : 3.0 - rise);
#endif
#if FL_TAPS == 0
    return fl_beyond(reach, place).x;
#else
    // Most points lie before all the nearby rays' ends or beyond them all, which the first pass finds. Only a
    // penumbra goes on. It is one loop because llvmpipe runs every loop's body at least once.
    vec2 cell = vec2(ivec2(gl_FragCoord.xy) & 1);
    float between = fract(0.125 + 0.5 * cell.x + 0.75 * cell.y);  // Neighbours tap between each other's taps.
    float stride = fl_stride, next = place + stride * (between - 0.5 * float(FL_TAPS)), sum = 0.0;
    for (int tap = 0;; tap++) {
        vec3 beyond = fl_beyond(reach, place);
        bool settled = tap == 0 && beyond.y - beyond.z < 0.3;
        sum += beyond.x * (settled ? 1.0 : tap == 0 ? 0.0 : 1.0 / float(FL_TAPS));
        place = next + stride * float(tap);
        if (settled || tap == FL_TAPS) break;
    }
    return sum;
#endif
}
