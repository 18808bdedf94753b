#pragma once

namespace tractrix::app {

/// Does what the arguments ask, reports any failure, and returns the exit status.
[[nodiscard]] int run_command_line(int argc, const char* const* argv);

} // namespace tractrix::app
