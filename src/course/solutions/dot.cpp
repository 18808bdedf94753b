// One right answer to the exercise "dot".

#include <glm/glm.hpp>

using glm::vec2;

float dot(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }
