// Smooth noise from 0 to 1.
#include "hash.glsl"

// Changes over a distance of about 1.
float noise(vec2 point) {
    vec2 cell = floor(point), along = smoothstep(0.0, 1.0, point - cell);
    float upper = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), along.x);
    float lower = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + vec2(1.0, 1.0)), along.x);
    return mix(upper, lower, along.y);
}
