// What every building block of a venue paints with. Lengths are the stage's: 1280 x 720.
// @preview "stages/theatre.tscn"
render_mode blend_premul_alpha, unshaded;
#include "footlight/color.glsl"
#include "footlight/noise.glsl"
#include "footlight/sdf.glsl"

uniform vec3 backdrop_color = vec3(0.2, 0.13, 0.31); // @color a venue sets these seven
uniform vec3 balcony_color = vec3(0.43, 0.09, 0.19); // @color
uniform vec3 rig_color = vec3(0.19, 0.19, 0.24);     // @color
uniform vec3 floor_color = vec3(0.44, 0.27, 0.16);   // @color
uniform vec3 frame_color = vec3(0.7, 0.08, 0.18);    // @color
uniform vec3 trim_color = vec3(0.88, 0.66, 0.24);    // @color
uniform vec3 glow_color = vec3(1.0, 0.84, 0.54);     // @color

const vec3 SOOT = vec3(0.03, 0.025, 0.05);

vec4 canvas = vec4(0.0);  // what has been painted at this pixel, premultiplied
float pixel = 1.0;        // a pixel's width

// Begins a fragment. Gives the point, with x from the middle of the stage.
vec2 begin() {
    pixel = fwidth(LOCAL_VERTEX.x);
    return LOCAL_VERTEX - vec2(640.0, 0.0);
}

float squared(float value) { return value * value; }

// How much of this pixel is inside a distance field.
float inside(float field) { return clamp(0.5 - field / pixel, 0.0, 1.0); }

void wash(vec3 color, float opacity) { canvas = mix(canvas, vec4(color, 1.0), clamp(opacity, 0.0, 1.0)); }

void fill(vec3 color, float field) { wash(color, inside(field)); }

// 1 at a distance of 0, and nearly nothing at `reach`.
float fade(float field, float reach) { return exp(-4.0 * max(field, 0.0) / reach); }

// Adds light, also to what lies behind.
void shine(vec3 color, float amount) { canvas.rgb += color * amount; }

// A soft shadow around a shape that is about to be painted.
void shadow(float field, float reach) { wash(SOOT, 0.6 * fade(field, reach)); }

void bulb(vec2 point, float radius, vec3 color) {
    shine(color, 0.55 * fade(length(point), radius * 7.0));
    fill(mix(color, vec3(1.0), 0.65), length(point) - radius);
}

// A glowing tube along a distance field.
void neon(float field, float width, vec3 color) {
    shine(color, 0.5 * fade(field, width * 7.0) + 0.2 * fade(field, width * 36.0));
    fill(color, field - width);
    fill(mix(color, vec3(1.0), 0.8), field - width * 0.45);
}

// A round bar, `off` from its axis, lit from the negative side.
void rod(vec3 color, float off, float radius, float ends) {
    float turn = off / radius;
    fill(color * (0.8 - 0.35 * turn) + 0.25 * fade(abs(turn + 0.4), 1.2) * (color + 0.3), max(abs(off) - radius, ends));
}

// The offset from the nearest of some evenly spaced places, one of them at 0; and which that is.
float every(float along, float spacing) { return along - spacing * round(along / spacing); }
float which(float along, float spacing) { return round(along / spacing); }

float box(vec2 point, vec2 middle, vec2 reach, float rounding) { return sdf_box(point - middle, reach, rounding); }

float oval(vec2 point, vec2 radii) {
    float scaled = length(point / radii);
    return scaled * (scaled - 1.0) / max(length(point / (radii * radii)), 1e-6);
}

// One of six party colours.
vec3 festive(float index) { return hsv_to_rgb(vec3(fract(index * 0.167 * 2.4 + 0.97), 0.72, 1.0)); }

// A string of pennants. The point's y is measured from the string.
void bunting(vec2 point, float spacing, float brightness) {
    float across = abs(every(point.x, spacing));
    vec3 cloth = festive(which(point.x, spacing)) * brightness * (1.0 - 0.25 * point.y / spacing);
    fill(cloth, max(across * 0.92 + point.y * 0.36 - spacing * 0.37, -point.y));
    fill(vec3(0.5) * brightness, abs(point.y) - 0.8);
}

// A lattice girder along x.
void girder(vec2 point, float reach, vec3 color, float ends) {
    float zigzag = abs(abs(every(point.x, 4.0 * reach)) - reach - point.y) * 0.707;
    fill(color * 0.6, max(max(zigzag - 1.4, abs(point.y) - reach), ends));
    rod(color, point.y - reach * sign(point.y), 2.8, ends);
}
