// Find the bug. This die never rolls a six.
//
// `random` is a random whole number, 0 or more. The function should turn it into a number from
// `low` to `high`, both included. 0 gives `low`, 1 gives the next number, and so on. After `high`
// it starts again at `low`.
//
// Read first: docs/course/06-enemies.md and docs/lessons/randomness.md.

int roll(int random, int low, int high) {
    const int choices = high - low;
    return low + random % choices;
}
