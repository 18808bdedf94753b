// One right answer to the exercise "cross".

#include <glm/glm.hpp>

using glm::vec2;

float cross(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }
