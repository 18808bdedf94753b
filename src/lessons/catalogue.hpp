// The list of interactive lessons. To add one, write a file in `topics` that returns a `Lesson`,
// declare its function here, and add it to `chapters`.

#pragma once

#include "lessons/framework/lesson.hpp"

#include <string_view>
#include <vector>

namespace tractrix::lessons {

struct Chapter {
    std::string_view name;
    std::vector<Lesson> lessons;
};

/// Every lesson, in reading order and in groups.
[[nodiscard]] std::vector<Chapter> chapters();

/// The same lessons as one list.
[[nodiscard]] std::vector<Lesson> catalogue();

// Each lesson is defined in the file of the same name in `topics`.
[[nodiscard]] Lesson vectors_lesson();
[[nodiscard]] Lesson dot_lesson();
[[nodiscard]] Lesson timestep_lesson();
[[nodiscard]] Lesson rects_lesson();
[[nodiscard]] Lesson circles_lesson();
[[nodiscard]] Lesson wave_lesson();
[[nodiscard]] Lesson orbit_lesson();
[[nodiscard]] Lesson heading_lesson();
[[nodiscard]] Lesson aim_lesson();
[[nodiscard]] Lesson homing_lesson();
[[nodiscard]] Lesson leash_lesson();
[[nodiscard]] Lesson elastic_lesson();
[[nodiscard]] Lesson rope_lesson();
[[nodiscard]] Lesson segments_lesson();
[[nodiscard]] Lesson triangles_lesson();
[[nodiscard]] Lesson options_lesson();
[[nodiscard]] Lesson camera_lesson();
[[nodiscard]] Lesson verlet_lesson();
[[nodiscard]] Lesson lasso_lesson();
[[nodiscard]] Lesson patterns_lesson();
[[nodiscard]] Lesson leading_lesson();
[[nodiscard]] Lesson easing_lesson();
[[nodiscard]] Lesson splines_lesson();
[[nodiscard]] Lesson broad_phase_lesson();
[[nodiscard]] Lesson randomness_lesson();
[[nodiscard]] Lesson coroutines_lesson();

} // namespace tractrix::lessons
