// Write the function. Return the heading of bullet number `index`, counted from 0, in a fan of
// `count` evenly spaced bullets. Angles are in radians.
//
// The fan is centred on the heading `middle`. Bullet 0 has the smallest heading, and the last
// bullet's is greater by `arc`. A fan of one bullet fires along `middle`.
//
// Read first: docs/lessons/patterns.md.

float fan_heading(float middle, float arc, int index, int count) {
    // Your code goes here.
    return 0;
}
