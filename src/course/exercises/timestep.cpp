// Find the bug. This game runs too slowly, and on a fast monitor it does not move at all.
//
// `frames` says how many milliseconds each frame took. The function should return how many ticks to
// run in each frame: one for every whole `tick_length` milliseconds, with no time lost. Frames of
// 15, 15 and 30 with a tick length of 20 should give 0, 1 and 2.
//
// Read first: docs/course/03-clock.md and docs/lessons/timestep.md.

#include <vector>

std::vector<int> ticks_in_frames(const std::vector<int>& frames, int tick_length) {
    std::vector<int> result;
    int unspent = 0;
    for (const int frame : frames) {
        unspent = frame;
        int ticks = 0;
        while (unspent >= tick_length) {
            unspent -= tick_length;
            ticks += 1;
        }
        result.push_back(ticks);
    }
    return result;
}
