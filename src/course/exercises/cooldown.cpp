// Find the bug. The gun works while the key is held, but a short tap often fires nothing, even
// after a long rest.
//
// `held` has a number for each tick: 1 if the fire key is down, and 0 if not. The function should
// return the ticks on which the gun fires, counted from 0. It fires when the key is down and at
// least `delay` ticks have passed since its last shot.
//
// Read first: docs/course/05-shots.md.

#include <vector>

std::vector<int> firing_ticks(const std::vector<int>& held, int delay) {
    std::vector<int> fired;
    int cooldown = 0;
    int tick = 0;
    for (const int key : held) {
        if (key == 1) {
            if (cooldown > 0) {
                cooldown -= 1;
            }
            if (cooldown == 0) {
                fired.push_back(tick);
                cooldown = delay;
            }
        }
        tick += 1;
    }
    return fired;
}
