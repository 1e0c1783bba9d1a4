// What floors share: the perspective, the audience's tiers, and the edge of the stage.
// @preview "stages/theatre.tscn"
#include "paint.glsl"

const float HORIZON = 250.0, EDGE = 474.0;

// The place on the floor: x from the middle, and y toward us. Both are in the stage's units at its front.
vec2 ground(vec2 at) { return vec2(at.x, -1100.0) * 450.0 / (at.y - HORIZON); }

// How long one of the floor's units looks here, across and in depth.
vec2 foreshortening(vec2 at) {
    float near = (at.y - HORIZON) / 450.0;
    return vec2(near, near * near * 450.0 / 1100.0);
}

// The distance on the screen to the nearest joint of a grid on the floor.
float joints(vec2 at, vec2 place, vec2 spacing) {
    vec2 away = abs(mod(place + spacing / 2.0, spacing) - spacing / 2.0) * foreshortening(at);
    return min(away.x / length(vec2(1.0, at.x / (at.y - HORIZON))), away.y);
}

// Ends a floor: shades it, and puts the tiers behind it and a kerb between.
vec4 finish(vec2 at, vec3 kerb) {
    canvas.rgb *= (0.5 + 0.32 * smoothstep(EDGE, 640.0, at.y)) * (1.0 - 0.5 * smoothstep(220.0, 700.0, abs(at.x)));
    shine(canvas.rgb * glow_color, 0.55 * fade(690.0 - at.y, 130.0));
    float tier = fract((at.y - 346.0) / 25.0);
    fill(balcony_color * (0.2 + 0.25 * (1.0 - tier)) * (0.8 + 0.2 * cos(at.x * 0.2)), at.y - EDGE);
    wash(SOOT, 0.6 * fade(at.y - EDGE - 8.0, 30.0) * step(EDGE, at.y));
    rod(kerb * (0.75 - 0.45 * abs(at.x) / 640.0), at.y - EDGE - 3.0, 6.0, -1.0);
    return canvas * inside(346.0 - at.y);
}
