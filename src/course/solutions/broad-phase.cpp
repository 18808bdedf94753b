// One right answer to the exercise "broad-phase".

#include <algorithm>
#include <cmath>

int grid_index(float coordinate, float origin, float cell_size, int count) {
    const int index = static_cast<int>(std::floor((coordinate - origin) / cell_size));
    return std::clamp(index, 0, count - 1);
}
