// What frames share. A frame shows only within 170 of the sides, 110 of the top and 50 of the bottom.
// @preview "stages/theatre.tscn"
#include "paint.glsl"

// The point with x measured from the nearer side.
vec2 from_side(vec2 at) { return vec2(640.0 - abs(at.x), at.y); }

// The front of the stage, on which the footlights stand.
void apron(vec2 at, vec3 color) {
    shadow(700.0 - at.y, 22.0);
    fill(color * (0.5 - 0.014 * (at.y - 700.0)), 700.0 - at.y);
    rod(trim_color * 0.8, at.y - 701.0, 2.0, -1.0);
}

// Ends a frame: its shadows and glows die away before the play area.
vec4 finish(vec2 at) { return canvas * smoothstep(0.0, 8.0, box(at, vec2(0.0, 390.0), vec2(470.0, 280.0), 0.0)); }
