// One right answer to the exercise "erase".

#include <glm/glm.hpp>

#include <vector>

using glm::vec2;

std::vector<vec2> remove_gone(std::vector<vec2> shots, float right_edge) {
    // [right_edge](vec2 shot) { ... } is a lambda: a small function that needs no name.
    std::erase_if(shots, [right_edge](vec2 shot) { return shot.x > right_edge; });
    return shots;
}
