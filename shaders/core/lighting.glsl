// fl_light: the last thing done to a pixel's premultiplied colour. engine/_render/lighting.py chooses the defines.
#ifdef FL_LAMP
#include "lamp.glsl"
#else

uniform vec4 fl_ambient;          // the CanvasModulate
uniform sampler2D fl_light_map0;  // light to add, and in alpha how much of the ambient light it replaces
uniform sampler2D fl_shade_map;   // the colour of shadows
uniform sampler2D fl_cover_map;   // how much light there is
uniform sampler2D fl_children;    // what this item clips
uniform float fl_shows_itself;

#ifdef FL_RELIEF
#include "relief.glsl"
#endif

vec4 fl_light(vec4 color) {
    vec2 at = gl_FragCoord.xy * SCREEN_PIXEL_SIZE;
#ifdef FL_AMBIENT
    vec3 lit = color.rgb * fl_ambient.rgb;
#if defined(FL_RELIEF)
    vec4 light = texture(fl_light_map0, at);
    lit = lit * (1.0 - light.a) + fl_relief(color, light.rgb, at);
#elif defined(FL_LIGHT_MAP)
    vec4 light = texture(fl_light_map0, at);
    lit = lit * (1.0 - light.a) + color.rgb * light.rgb;
#endif
#ifdef FL_SHADE_MAP
    lit += texture(fl_shade_map, at).rgb * color.a;
#endif
    // However bright the light, a half-transparent pixel adds no more than half of white.
    color = vec4(clamp(lit, vec3(0.0), max(color.rgb, color.a)), color.a) * fl_ambient.a;
#ifdef FL_COVER_MAP
    color *= clamp(texture(fl_cover_map, at).r, 0.0, 1.0);
#endif
#endif
#ifdef FL_CLIPS_CHILDREN
    vec4 children = texelFetch(fl_children, ivec2(gl_FragCoord.xy), 0);
    color = children * color.a + color * (1.0 - children.a) * fl_shows_itself;
#endif
    return color;
}
#endif
