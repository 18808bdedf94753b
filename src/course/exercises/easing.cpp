// Write the function. A move looks natural if it starts slowly and ends slowly. Return the fraction
// of the way that is covered when the fraction `t` of the time has passed. `t` is from 0 to 1.
//
// The curve t * t starts slowly, and t * (2 - t) ends slowly. Blend them: go the fraction `t` of
// the way from the first one's value to the second one's. The result is called smoothstep.
//
// Read first: docs/lessons/easing.md.

float ease_in_out(float t) {
    // Your code goes here.
    return 0;
}
