#include "lessons/catalogue.hpp"

namespace tractrix::lessons {

std::vector<Lesson> catalogue() {
    return {timestep_lesson(), rects_lesson(),   circles_lesson(), wave_lesson(),
            orbit_lesson(),    heading_lesson(), aim_lesson(),     homing_lesson(),
            leash_lesson(),    elastic_lesson(), rope_lesson()};
}

} // namespace tractrix::lessons
