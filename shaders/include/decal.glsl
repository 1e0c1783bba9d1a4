// Makes a shader a kind of mark for a DecalLayer. It ends with: void fragment() { DECAL(shape, ramp); }
//
//   vec2 shape(vec2 point, float seed)   cover and shade, each from 0 to 1, of a point in a disc of radius 1
//   vec4 ramp(float age, float shade)    the colour after so many seconds
//
// Drawn as an ordinary material, as in the workbench, it shows a floor with marks of every age.
#include "noise.glsl"
#include "sdf.glsl"

// The seconds in which the two halves of a mark's freshness fall to 1 / e. engine/_render/decal_sheets.py agrees.
const vec2 DECAL_LIFE = vec2(30.0, 600.0);

// Rises from 0 towards 1, and is nearly there at `seconds`.
float aged(float age, float seconds) { return 1.0 - exp(-3.0 * age / seconds); }

#if defined(FL_STAMP)
uniform sampler2D fl_walls;

// INSTANCE_CUSTOM is the place in the mask, the seed and the surface; `fl_color` is freshness and opacity.
vec4 fl_decal_texel(vec2 mark) {
    float cover = clamp(mark.x, 0.0, 1.0) * fl_color.a * step(dot(UV - 0.5, UV - 0.5), 0.25);
#ifdef FL_MASKED
    float wall = texture(fl_walls, LOCAL_VERTEX).a * float(LOCAL_VERTEX == clamp(LOCAL_VERTEX, 0.0, 1.0));
    cover *= dot(INSTANCE_CUSTOM.zw, vec2(1.0 - wall, wall));
#endif
    return cover > 0.0 ? vec4(fl_color.rg, clamp(mark.y, 0.0, 1.0), 1.0) * cover : vec4(0.0);
}
#define DECAL(shape, ramp) COLOR = fl_decal_texel(shape(UV * 2.0 - 1.0, INSTANCE_CUSTOM.x))

#elif defined(FL_RAMP)
// The age at which a mark is this fresh, by Newton's method.
float fl_decal_age(float freshness) {
    float age = 0.0;
    for (int turn = 0; turn < 16; turn++) {
        vec2 halves = 0.5 * exp(-age / DECAL_LIFE);
        age += (halves.x + halves.y - max(freshness, 1e-4)) / dot(halves, 1.0 / DECAL_LIFE);
    }
    return max(age, 0.0);
}
#define DECAL(shape, ramp) COLOR = ramp(fl_decal_age((UV.x * 256.0 - 0.5) / 255.0), (UV.y * 64.0 - 0.5) / 63.0)

#else
// Each column is about three times as old as the last, up to 12 minutes. The top row goes on ageing.
vec2 fl_decal_cell() { return UV * vec2(7.0, 7.0 * SCREEN_PIXEL_SIZE.x / SCREEN_PIXEL_SIZE.y); }
float fl_decal_shown_age() {
    vec2 cell = floor(fl_decal_cell());
    return pow(3.0, cell.x) - 1.0 + (cell.y == 0.0 ? TIME : 0.0);
}

vec4 fl_decal_floor(float cover, vec4 color) {
    vec2 tile = fl_decal_cell() * 3.0, inside = abs(fract(tile) - 0.5);
    vec3 ground = mix(vec3(0.8, 0.78, 0.7), vec3(0.58, 0.68, 0.66), mod(floor(tile.x) + floor(tile.y), 2.0));
    ground *= 1.0 - 0.3 * smoothstep(0.46, 0.49, max(inside.x, inside.y));
    cover = clamp(cover, 0.0, 1.0) * step(length(fract(fl_decal_cell()) * 2.0 - 1.0), 0.98);
    return vec4(mix(ground, color.rgb, cover * color.a), 1.0);
}
#define DECAL(shape, ramp) vec2 fl_mark = shape(fract(fl_decal_cell()) * 2.0 - 1.0, hash(fl_decal_cell())); \
    COLOR = fl_decal_floor(fl_mark.x, ramp(fl_decal_shown_age(), clamp(fl_mark.y, 0.0, 1.0)))
#endif

// A closed, uneven outline: from -1 to 1 around a point's direction, with about `lobes` bumps.
float wobble(vec2 point, float seed, float lobes) {
    // Three smoothed triangle waves that cross the circle, at a third of the cost of noise().
    vec2 way = point * inversesqrt(dot(point, point) + 1e-8) * lobes;
    vec3 waves = way.x * vec3(0.17, -0.13, 0.05) + way.y * vec3(0.03, 0.22, -0.34) + seed * vec3(17.0, 43.0, 71.0);
    waves = abs(fract(waves) * 2.0 - 1.0);
    return dot(waves * waves * (3.0 - 2.0 * waves), vec3(0.8, 0.7, 0.5)) - 1.0;
}
