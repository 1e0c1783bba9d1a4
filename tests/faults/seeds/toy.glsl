// @channel0 "dot.png" @repeat
struct Hit { float at; };
void mainImage(out vec4 color, vec2 at) {
    vec3 sum, tint = vec3(1);
    for (float step; step < 3.; step++) sum += texture(iChannel0, at / iResolution.xy).rgb;
    color = vec4(sum * tint, iTime);
}
