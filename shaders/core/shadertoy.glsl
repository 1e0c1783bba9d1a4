// What Shadertoy gives a shader. There y points up.
#define HW_PERFORMANCE 1

uniform float iTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform vec4 iMouse;
uniform vec4 iDate;
uniform float iChannelTime[4];
uniform vec3 iChannelResolution[4];
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
const float iSampleRate = 48000.0;

#ifdef FL_COVER
uniform vec3 iResolution;
#else
vec3 iResolution;  // the pixels that the node's texture covers
#endif

vec4 fl_frag_coord;
#define fl_dFdy(value) (dFdy(value) * (fl_upside_down ? 1.0 : -1.0))

void fl_begin_image() {
    fl_frag_coord = gl_FragCoord;
#ifdef FL_COVER
    if (!fl_upside_down) fl_frag_coord.y = iResolution.y - gl_FragCoord.y;
#else
    vec2 across = dFdx(UV), down = dFdy(UV);
    iResolution = vec3(round(inversesqrt(across * across + down * down)), 1.0);
    fl_frag_coord.xy = vec2(UV.x, 1.0 - UV.y) * iResolution.xy;
#endif
}

// Stands after the shader's text, where its macros still hold: hence no names but the engine's own.
#define FL_IMAGE void fl_image(inout vec4 fl_pixel, vec2 fl_point) { mainImage(fl_pixel, fl_point); }
