// Hanging cloth.
// @preview "stages/theatre.tscn"
#include "paint.glsl"

// The colour of velvet at a place across its folds, which are about 1 apart.
vec3 velvet(vec3 color, float across) {
    float turn = TAU * across + 1.1 * sin(across * 2.3) + 0.6 * sin(across * 5.1);
    float crest = 0.5 + 0.5 * sin(turn), sheen = pow(0.5 + 0.5 * sin(turn + 0.7), 7.0);
    return color * (0.24 + 0.68 * sqrt(crest) * crest) + (color * 0.3 + 0.06) * sheen;
}

// A fringe that hangs `depth` below an edge.
void fringe(float below, float along, float depth) {
    float thread = 0.5 + 0.5 * sin(along * 1.9);
    fill(trim_color * (0.45 + 0.45 * thread), max(-below, below - depth + 2.0 * thread));
    rod(trim_color, below, 2.5, -1.0);
}
