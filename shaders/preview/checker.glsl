// What lies behind the workbench's sprite, to show its transparency.
void fragment() {
    vec2 cell = floor(VERTEX / 24.0);
    COLOR = vec4(vec3(0.16, 0.17, 0.21) + 0.04 * mod(cell.x + cell.y, 2.0), 1.0);
}
