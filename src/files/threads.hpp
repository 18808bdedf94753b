// Work in the background. A web page has threads only if its server sends special headers, so the
// game in a browser does without. Asking for one there freezes the page, so no other file calls
// `std::async` or starts a thread unless `has_threads` is true.
#pragma once

#include <future>
#include <utility>

namespace tractrix::files {

[[nodiscard]] constexpr bool has_threads() {
#ifdef __EMSCRIPTEN__
    return false;
#else
    return true;
#endif
}

/// Calls the function on a new thread. Without threads the job is deferred, which means that it is
/// done by whoever first waits for its result.
template <class Function, class... Arguments>
[[nodiscard]] auto start_job(Function&& function, Arguments&&... arguments) {
    return std::async(has_threads() ? std::launch::async | std::launch::deferred
                                    : std::launch::deferred,
                      std::forward<Function>(function), std::forward<Arguments>(arguments)...);
}

} // namespace tractrix::files
