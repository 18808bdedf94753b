// Write the function. Return the number that is a fraction `t` of the way from `from` to `to`. This
// is called linear interpolation, or lerp.
//
// A `t` of 0 gives `from`, 1 gives `to`, and 0.5 gives the number half way between. A `t` of 2 goes
// twice as far, past `to`.
//
// Read first: docs/course/02-drawing.md and docs/lessons/timestep.md.

float lerp(float from, float to, float t) {
    // Your code goes here.
    return 0;
}
