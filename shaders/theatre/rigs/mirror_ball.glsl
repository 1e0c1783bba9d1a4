// A mirror ball.
// @preview "../stages/disco.tscn"
#include "../rig.glsl"

const float RADIUS = 58.0;

void fragment() {
    vec2 at = begin(), ball = at - vec2(0.0, 214.0);
    girder(at - vec2(0.0, 74.0), 10.0, rig_color, -1.0);
    hangers(at, 84.0);
    fill(vec3(0.7), max(abs(at.x) - 1.4, abs(at.y - 130.0) - 40.0));
    shine(mix(glow_color, trim_color, 0.4), 0.4 * fade(length(ball) - RADIUS, 120.0));
    float latitude = asin(clamp(ball.y / RADIUS, -0.999, 0.999));
    vec2 facet = vec2(asin(clamp(ball.x / RADIUS / cos(latitude), -1.0, 1.0)), latitude) * 5.6;
    vec3 dice = hash_vec3(facet);
    vec3 glass = mix(vec3(0.6, 0.62, 0.72), mix(glow_color, trim_color, step(0.5, dice.x)), 0.6 * dice.y);
    vec2 seam = abs(fract(facet) - 0.5);
    glass *= (0.2 + 0.55 * dice.z * dice.z + 0.5 * fade(length(ball + 20.0), 150.0))
            * (1.0 - 0.7 * smoothstep(0.38, 0.5, max(seam.x, seam.y)));
    fill(glass, length(ball) - RADIUS);
    shine(vec3(1.0), fade(min(sdf_star(ball + vec2(34.0, 30.0), 4, 26.0, 2.5),
            sdf_star(ball - vec2(46.0, 16.0), 4, 17.0, 2.0)), 5.0));
    COLOR = canvas;
}
