// Colour spaces and palettes. Pictures and uniforms are in sRGB.

// How bright a colour looks, from 0 to 1.
float luma(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

// 0 gives grey, 1 changes nothing, and more is more vivid.
vec3 saturated(vec3 color, float amount) { return mix(vec3(luma(color)), color, amount); }

// Light adds up correctly only in linear values.
vec3 srgb_to_linear(vec3 color) {
    return mix(color / 12.92, pow((max(color, 0.0) + 0.055) / 1.055, vec3(2.4)), greaterThan(color, vec3(0.04045)));
}

vec3 linear_to_srgb(vec3 light) {
    vec3 curved = 1.055 * pow(max(light, 1e-9), vec3(1.0 / 2.4)) - 0.055;
    return mix(light * 12.92, curved, greaterThan(light, vec3(0.0031308)));
}

// Hue, saturation and value, each from 0 to 1. The hue wraps.
vec3 hsv_to_rgb(vec3 hsv) {
    vec3 sector = mod(hsv.x * 6.0 + vec3(5.0, 3.0, 1.0), 6.0);
    return hsv.z * (1.0 - hsv.y * clamp(min(sector, 4.0 - sector), 0.0, 1.0));
}

vec3 rgb_to_hsv(vec3 color) {
    float most = max(color.r, max(color.g, color.b)), spread = most - min(color.r, min(color.g, color.b));
    vec3 sectors = (color.gbr - color.brg) / max(spread, 1e-9) + vec3(0.0, 2.0, 4.0);
    float sector = most == color.r ? sectors.r : most == color.g ? sectors.g : sectors.b;
    return vec3(fract(sector / 6.0 + 1.0), spread / max(most, 1e-9), most);
}

// Goes through three colours as `along` goes from 0 to 1.
vec3 color_ramp(float along, vec3 low, vec3 middle, vec3 high) {
    return mix(mix(low, middle, clamp(along * 2.0, 0.0, 1.0)), high, clamp(along * 2.0 - 1.0, 0.0, 1.0));
}

// Rolls linear light of any strength off towards 1, in place of clipping it.
vec3 tone_mapped(vec3 light) { return 1.0 - exp(-light); }
