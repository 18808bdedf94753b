// Write the function. A grid has `count` columns, each `cell_size` wide. Column 0 begins at
// `origin`. Return the column that `coordinate` is in. A coordinate on the line between two columns
// is in the later one.
//
// Bullets can be outside the grid. For those, return the nearest column.
//
// Read first: docs/lessons/broad-phase.md.

#include <algorithm>
#include <cmath>

int grid_index(float coordinate, float origin, float cell_size, int count) {
    // Your code goes here.
    return 0;
}
