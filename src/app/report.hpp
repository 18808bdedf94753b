#pragma once

#include <exception>

namespace tractrix::app {

// Exit statuses.
inline constexpr int exit_done = 0;
inline constexpr int exit_bad_input = 1; ///< Also a failed check.
inline constexpr int exit_bad_usage = 2;

/// Prints an error on standard error. Every one comes through here.
void report(const std::exception& error);

} // namespace tractrix::app
