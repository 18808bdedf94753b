// Find the bug. When two shots leave the screen together, one of them stays in the list.
//
// The function should return the list without the shots whose x is greater than `right_edge`. The
// others keep their order.
//
// Read first: docs/course/05-shots.md.

#include <glm/glm.hpp>

#include <cstddef>
#include <vector>

using glm::vec2;

std::vector<vec2> remove_gone(std::vector<vec2> shots, float right_edge) {
    for (std::size_t i = 0; i < shots.size(); ++i) {
        if (shots[i].x > right_edge) {
            shots.erase(shots.begin() + i);
        }
    }
    return shots;
}
