// One right answer to the exercise "cooldown".

#include <vector>

std::vector<int> firing_ticks(const std::vector<int>& held, int delay) {
    std::vector<int> fired;
    int cooldown = 0;
    int tick = 0;
    for (const int key : held) {
        if (cooldown > 0) {
            cooldown -= 1;
        }
        if (key == 1) {
            if (cooldown == 0) {
                fired.push_back(tick);
                cooldown = delay;
            }
        }
        tick += 1;
    }
    return fired;
}
