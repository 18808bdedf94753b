#pragma once

#include <cstddef>
#include <cstdint>

namespace tractrix::bulletml {

// What a pattern may use. Each is far above real use; docs/bulletml.md lists them.

// Checked at load.
inline constexpr int max_nesting = 200; ///< Elements within elements.
inline constexpr int max_stack = 200;   ///< References, repeats and params in progress at once.
inline constexpr int max_brackets = 32; ///< Within one another, in an expression.
inline constexpr std::size_t max_terms = 1'000; ///< Numbers and operators in an expression.
inline constexpr std::size_t max_instructions = 100'000;
inline constexpr std::size_t max_top_actions = 100;
inline constexpr std::size_t max_bullet_labels = 500;

// Checked while it runs.
inline constexpr std::int64_t max_steps_per_tick = 10'000'000; ///< Of all patterns together.
inline constexpr std::size_t max_actors = 100'000;             ///< Bullets with actions to run.
inline constexpr double max_speed = 1'000;                     ///< Pixels a tick.

/// A larger `wait`, `term` or `times` counts as this, which is half a year of play.
inline constexpr double max_count = 1e9;

} // namespace tractrix::bulletml
