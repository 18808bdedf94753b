// Write the function. Return the y of an enemy that flies on a sine wave. It swings `amplitude`
// pixels to each side of the line y = `axis`.
//
// `phase` is in radians. At 0 the enemy is on the axis. A quarter of a turn later it is at its
// greatest y, which is lowest on the screen.
//
// Read first: docs/course/08-waves.md and docs/lessons/wave.md.

#include <cmath>

float wave(float axis, float amplitude, float phase) {
    // Your code goes here.
    return 0;
}
