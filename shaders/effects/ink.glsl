// Ink in moving water, written as for Shadertoy. Drag the mouse to add more.
// @channel0 previous

uniform float fade = 0.004; // @range(0, 0.05) the share that is lost each frame
uniform float swirl = 1.0;  // @range(0, 3)

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 point = (fragCoord - 0.5 * iResolution.xy) / iResolution.y;
    vec2 flow = vec2(0.0);
    for (float scale = 4.0; scale < 30.0; scale *= 1.9)
        flow += sin(point.yx * scale + iTime * vec2(0.5, -0.4) + scale * 2.0) * 0.011 / scale;
    vec2 uv = (fragCoord - flow * swirl * iResolution.y) / iResolution.xy;
    fragColor = texture(iChannel0, uv) * (1.0 - fade);

    for (float pen = 0.0; pen < 4.0; pen++) {
        vec2 tip = vec2(0.7, 0.36) * sin(iTime * vec2(0.9, 1.3) + pen * vec2(1.57, 2.4));
        if (pen == 0.0 && iMouse.z > 0.0) tip = (iMouse.xy - 0.5 * iResolution.xy) / iResolution.y;
        vec3 ink = 0.6 + 0.4 * cos(iTime * 0.6 + pen * 1.3 + vec3(0.0, 2.0, 4.0));
        fragColor.rgb = mix(fragColor.rgb, ink, 1.0 - smoothstep(0.025, 0.04, distance(point, tip)));
    }
}
