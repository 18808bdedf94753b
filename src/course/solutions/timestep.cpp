// One right answer to the exercise "timestep".

#include <vector>

std::vector<int> ticks_in_frames(const std::vector<int>& frames, int tick_length) {
    std::vector<int> result;
    int unspent = 0;
    for (const int frame : frames) {
        unspent += frame;
        int ticks = 0;
        while (unspent >= tick_length) {
            unspent -= tick_length;
            ticks += 1;
        }
        result.push_back(ticks);
    }
    return result;
}
