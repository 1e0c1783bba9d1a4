// Leans a sprite to and fro over its lower edge, like grass. Sprites in different places are out of step.
uniform float reach = 24.0; // @range(0, 80) how far the top moves
uniform float speed = 2.0;  // @range(0, 10)

void vertex() {
    float phase = MODEL_MATRIX[3].x * 0.01;
    VERTEX.x += (1.0 - UV.y) * reach * sin(TIME * speed + phase);
}
