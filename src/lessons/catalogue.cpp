#include "lessons/catalogue.hpp"

namespace tractrix::lessons {

std::vector<Chapter> chapters() {
    return {{tr_noop("First steps"),
             {vectors_lesson(), dot_lesson(), timestep_lesson(), rects_lesson(), circles_lesson()}},
            {tr_noop("Angles"),
             {wave_lesson(), orbit_lesson(), heading_lesson(), aim_lesson(), homing_lesson()}},
            {tr_noop("Chains"), {leash_lesson(), elastic_lesson(), rope_lesson()}},
            {tr_noop("Shapes"), {segments_lesson(), triangles_lesson()}},
            {tr_noop("Followers"),
             {options_lesson(), camera_lesson(), verlet_lesson(), lasso_lesson()}},
            {tr_noop("Enemies"),
             {patterns_lesson(), leading_lesson(), easing_lesson(), splines_lesson()}},
            {tr_noop("The whole game"),
             {broad_phase_lesson(), randomness_lesson(), coroutines_lesson()}}};
}

std::vector<Lesson> catalogue() {
    std::vector<Lesson> all;
    for (const Chapter& chapter : chapters()) {
        all.insert(all.end(), chapter.lessons.begin(), chapter.lessons.end());
    }
    return all;
}

} // namespace tractrix::lessons
