// A library such as a learner makes for `tractrix lesson NAME --with LIBRARY`. Both of its
// functions are wrong.

#include "lessons/techniques.hpp"

#include <cmath>

float my_aim(glm::vec2 from, glm::vec2 to) { return std::atan((to.y - from.y) / (to.x - from.x)); }
TRACTRIX_TECHNIQUE(aim, my_aim);

float my_wave(float axis, float amplitude, float phase) {
    return axis + std::pow(amplitude, phase);
}
TRACTRIX_TECHNIQUE(wave, my_wave);
