// Counts the work and the memory that scripts use, and compares them with the limits in limits.hpp.
// Work is counted in Lua instructions (instruction metering), and memory through a custom
// allocator. This turns an endless loop or a leak in a script into an error instead of a frozen
// game.
#pragma once

#include "script/runtime/arena.hpp"
#include "script/runtime/limits.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace tractrix::script {

class Budget {
public:
    void start_tick();

    /// Adds work, measured in Lua instructions. A C or C++ function charges the number of
    /// instructions that would take about as long.
    void charge(double instructions) { spent_ += instructions; }

    /// Lua's allocator. In strict mode it fails any allocation that is too large to allow even for
    /// a moment.
    void* reallocate(Arena& arena, void* block, std::size_t old_size, std::size_t new_size);

    /// A number that is larger each time. See object_identity.hpp.
    std::int64_t next_serial() { return ++serials_; }

    /// Turns strict mode on or off, and returns the previous setting. A failed allocation makes Lua
    /// longjmp out of the function that asked for it, skipping destructors, so strict mode must be
    /// off while our C++ is running.
    bool set_strict(bool strict) { return std::exchange(strict_, strict); }

    [[nodiscard]] bool out_of_work() const { return spent_ > max_instructions_per_tick; }

    /// The bytes that Lua has allocated, garbage included.
    [[nodiscard]] std::size_t memory() const { return memory_; }

    /// Whether the scripts may be over their limit of memory. Only a full garbage collection can
    /// tell, so make one, and then call `note_collection`.
    [[nodiscard]] bool needs_collection() const { return memory_ > collect_at_; }
    void note_collection();

    /// A message that says which limit has been passed and what to do about it, or nothing if none
    /// has.
    [[nodiscard]] std::optional<std::string> exceeded_limit();

private:
    [[nodiscard]] bool stalled();

    double spent_ = 0;
    std::size_t memory_ = 0;
    std::size_t collect_at_ = max_memory;
    std::int64_t serials_ = 0;
    unsigned stall_checks_ = 0;
    bool strict_ = false;
    bool refused_string_ = false;
    bool refused_memory_ = false;
    std::chrono::steady_clock::time_point tick_start_;
    std::optional<std::chrono::nanoseconds> slow_since_;
};

} // namespace tractrix::script
