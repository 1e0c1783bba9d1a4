// What a material can use in both of its stages.
const float PI = 3.14159265359;
const float TAU = 6.28318530718;
const float E = 2.71828182846;

uniform float TIME;
uniform vec2 SCREEN_PIXEL_SIZE;
uniform sampler2D SCREEN_TEXTURE;
uniform sampler2D TEXTURE;
uniform bool fl_own_texture;  // TEXTURE is the node's own, not an atlas page
uniform int fl_repeat;        // as CanvasItem numbers it
uniform bool fl_straight;     // TEXTURE has straight alpha

vec2 VERTEX;
vec2 UV;
vec4 COLOR;
vec4 INSTANCE_CUSTOM;
vec2 TEXTURE_PIXEL_SIZE;
vec2 SCREEN_UV;
vec4 FRAGCOORD;

vec4 fl_region;  // where the texture lies in TEXTURE: offset and size

vec4 fl_premultiply(vec4 color) { return vec4(color.rgb * color.a, color.a); }
vec4 fl_straighten(vec4 color) { return vec4(color.rgb / max(color.a, 1e-5), color.a); }

// GL does the repeating, but moderngl offers no mirrored kind.
vec2 fl_mirror(vec2 uv) { return fl_repeat == 3 ? 1.0 - abs(mod(uv, 2.0) - 1.0) : uv; }

// Stands in for texture(TEXTURE, uv), so that a material need not know about the atlas.
vec4 fl_sample(vec2 uv) {
    if (!fl_own_texture) uv = clamp(uv, 0.5 * TEXTURE_PIXEL_SIZE, 1.0 - 0.5 * TEXTURE_PIXEL_SIZE);
    vec4 texel = texture(TEXTURE, fl_region.xy + fl_mirror(uv) * fl_region.zw);
    return fl_straight ? texel : fl_straighten(texel);
}

vec4 fl_sample(vec2 uv, float bias) { return fl_sample(uv); }
