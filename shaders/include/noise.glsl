// Smooth noise from 0 to 1.
#include "hash.glsl"

// Changes over a distance of about 1.
float noise(vec2 point) {
    vec2 cell = floor(point), along = smoothstep(0.0, 1.0, point - cell);
    float upper = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), along.x);
    float lower = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + vec2(1.0, 1.0)), along.x);
    return mix(upper, lower, along.y);
}

// Like noise(), with rounder shapes that hide the grid, at about twice the cost.
float gradient_noise(vec2 point) {
    vec2 cell = floor(point), inside = point - cell;
    vec2 along = inside * inside * inside * (inside * (inside * 6.0 - 15.0) + 10.0);
    vec4 slopes;
    for (int index = 0; index < 4; index++) {
        vec2 corner = vec2(index & 1, index >> 1);
        float angle = hash(cell + corner) * 6.2831853;
        slopes[index] = dot(vec2(cos(angle), sin(angle)), inside - corner);
    }
    vec2 rows = mix(slopes.xz, slopes.yw, along.x);
    return 0.5 + 0.7071 * mix(rows.x, rows.y, along.y);
}

// Clouds: layers of noise(), each twice as fine and half as strong as the last.
float fractal_noise(vec2 point, int layers) {
    float sum = 0.0, total = 0.0, weight = 1.0;
    for (int layer = 0; layer < layers; layer++) {
        sum += weight * noise(point);
        total += weight;
        weight *= 0.5;
        point = mat2(1.6, 1.2, -1.2, 1.6) * point + 17.0;
    }
    return sum / max(total, 1.0);
}

// Scatters one point in each cell. Gives the distance to the nearest, that to the next, and the nearest one's hash.
vec3 cell_noise(vec2 point) {
    vec3 found = vec3(8.0, 8.0, 0.0);
    for (int index = 0; index < 9; index++) {
        vec2 cell = floor(point) + vec2(index % 3 - 1, index / 3 - 1);
        vec3 random = hash_vec3(cell);
        float away = distance(point, cell + random.xy);
        found = away < found.x ? vec3(away, found.x, random.z) : vec3(found.x, min(found.y, away), found.z);
    }
    return found;
}
