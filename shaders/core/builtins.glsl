// What a material can use in both of its stages.
const float PI = 3.14159265359;
const float TAU = 6.28318530718;
const float E = 2.71828182846;
const bool AT_LIGHT_PASS = false;

uniform float TIME;
uniform vec2 SCREEN_PIXEL_SIZE;
uniform sampler2D SCREEN_TEXTURE;
uniform sampler2D TEXTURE;
uniform bool fl_own_texture;  // TEXTURE is the node's own, not an atlas page
uniform int fl_repeat;        // as CanvasItem numbers it
uniform bool fl_straight;     // TEXTURE has straight alpha, or is to be read as it is
uniform bool fl_upside_down;  // the target's first row is its lowest, as in a window or on Shadertoy

vec2 VERTEX;
vec2 LOCAL_VERTEX;
vec2 UV;
vec4 COLOR;
vec4 INSTANCE_CUSTOM;
vec2 TEXTURE_PIXEL_SIZE;
vec2 SCREEN_UV;
vec4 FRAGCOORD;
vec3 NORMAL = vec3(0.0, 0.0, 1.0);
vec3 NORMAL_MAP = vec3(0.5, 0.5, 1.0);
float NORMAL_MAP_DEPTH = 1.0;
vec4 SPECULAR_SHININESS = vec4(0.0);
mat4 MODEL_MATRIX;
mat4 CANVAS_MATRIX;
mat4 SCREEN_MATRIX;
int INSTANCE_ID;
int VERTEX_ID;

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

#ifdef FL_INSTANCE_UNIFORMS
uniform sampler2D fl_instances;  // for each item, a texel for each instance uniform: over 1e37 if it is not set

vec4 fl_instance(int item, int index) {
    int texel = item * FL_INSTANCE_COUNT + index;
    return texelFetch(fl_instances, ivec2(texel & 1023, texel >> 10), 0);
}

// FL_INSTANCE_UNIFORMS has one of these for each.
#define FL_LOAD(index, type, name) if (fl_instance(fl_item, index).x < 1e37) name = type(fl_instance(fl_item, index));
#else
#define FL_INSTANCE_UNIFORMS
#endif
