// fl_light: the last thing done to a pixel's premultiplied colour. engine/_render/lighting.py chooses the defines.
uniform vec4 fl_map_area;  // the view's pixels that a light map covers: corner and size

// The way from a pixel to a light: a point and its height with w = 1, or a direction with w = 0.
vec3 fl_toward(vec4 source, vec2 pixel) { return source.xyz - vec3(pixel * source.w, 0.0); }

#ifdef FL_LAMP
#include "lamp.glsl"
#else

#ifndef FL_MAP_DIVISOR
#define FL_MAP_DIVISOR 1
#endif

uniform vec4 fl_ambient;          // the CanvasModulate
uniform sampler2D fl_light_map0;  // light to add, and in alpha how much of the ambient light it replaces, or the haze
uniform sampler2D fl_shade_map;   // the colour of shadows and of haze
uniform sampler2D fl_cover_map;   // how much light there is
uniform sampler2D fl_children;    // what this item clips
uniform float fl_shows_itself;

// A light map at this pixel.
vec4 fl_read(sampler2D map) {
#if FL_MAP_DIVISOR == 1
    return texelFetch(map, ivec2(gl_FragCoord.xy), 0);
#elif FL_MAP_DIVISOR == 2
    // The map's texels lie on the corners of the 2 x 2 blocks that pixels are shaded in. Each pixel reads its own
    // corner and learns the others' from the derivatives, which llvmpipe does much sooner than it filters.
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 corner = texelFetch(map, pixel + 1 >> 1, 0);
    vec2 inward = 0.25 - 0.5 * vec2(pixel & 1);
    vec4 row = corner + dFdx(corner) * inward.x;
    return row + dFdy(row) * inward.y;
#else
    return texture(map, (gl_FragCoord.xy - fl_map_area.xy) / fl_map_area.zw);
#endif
}

#ifdef FL_RELIEF
#include "relief.glsl"
#endif

vec4 fl_light(vec4 color) {
#ifdef FL_AMBIENT
    vec3 lit = color.rgb * fl_ambient.rgb;
#if defined(FL_RELIEF) || defined(FL_LIGHT_MAP)
    vec4 light = fl_read(fl_light_map0);
#ifdef FL_MIXES
    lit *= 1.0 - light.a;
#endif
#ifdef FL_HAZE_IN_ALPHA
    lit += light.rgb * (light.a * color.a / max(light.r + light.g + light.b, 1e-4));
#endif
#ifdef FL_RELIEF
    lit += fl_relief(color, light.rgb);
#else
    lit += color.rgb * light.rgb;
#endif
#endif
#ifdef FL_SHADE_MAP
    lit += fl_read(fl_shade_map).rgb * color.a;
#endif
    // However bright the light, a half-transparent pixel adds no more than half of white.
    color = vec4(clamp(lit, vec3(0.0), max(color.rgb, color.a)), color.a) * fl_ambient.a;
#ifdef FL_COVER_MAP
    color *= clamp(fl_read(fl_cover_map).r, 0.0, 1.0);
#endif
#endif
#ifdef FL_CLIPS_CHILDREN
    vec4 children = texelFetch(fl_children, ivec2(gl_FragCoord.xy), 0);
    color = children * color.a + color * (1.0 - children.a) * fl_shows_itself;
#endif
    return color;
}
#endif
