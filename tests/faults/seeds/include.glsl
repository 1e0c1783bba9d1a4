#ifndef TWICE
#define TWICE(x) \
    (2.0 * (x))
#endif
uniform float gain = 1.0; // @range(0, 2)
float twice(float x) { return TWICE(x) * gain; }
