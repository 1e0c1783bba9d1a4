// A toy of the towers game: it spins about its middle, flashes, and is hidden by a ledge in front of it.
// INSTANCE_CUSTOM holds how far above its foot the ledge reaches (with 100 added), the flash, and the spin.
#include "footlight/sdf.glsl"

uniform vec2 middle = vec2(0.0, -32.0);

varying float clearance;
varying flat float flash;

void vertex() {
    VERTEX = middle + turned(VERTEX - middle, INSTANCE_CUSTOM.z);
    clearance = 100.0 - INSTANCE_CUSTOM.x - (MODEL_MATRIX * vec4(VERTEX, 0.0, 0.0)).y;
    flash = INSTANCE_CUSTOM.y;
}

void fragment() {
    COLOR.rgb += flash;
    if (INSTANCE_CUSTOM.x > 0.0) COLOR.a *= clamp(clearance, 0.0, 1.0);
}
