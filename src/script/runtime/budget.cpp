#include "script/runtime/budget.hpp"

#include "script/runtime/object_identity.hpp"

#include <fmt/format.h>
#include <lua.hpp>

#include <algorithm>
#include <ctime>
#include <new>

namespace tractrix::script {
namespace {

/// The allocator's hard limit. It counts garbage that has not been collected yet, so it is well
/// above `max_memory`.
constexpr std::size_t memory_ceiling = 3 * max_memory;
/// The same for the Arena, whose free blocks are of use only for objects of about the same size.
constexpr std::size_t arena_ceiling = 6 * max_memory;
/// How much garbage may gather on top of a heap that is only just within the limit.
constexpr std::size_t room_for_garbage = max_memory / 4;
constexpr std::size_t string_header = 64;

#ifdef TRACTRIX_SANITIZE // Allocating is many times slower under AddressSanitizer.
constexpr std::chrono::seconds max_tick_time{8};
#else
constexpr std::chrono::seconds max_tick_time{1};
#endif

/// The processor time that this thread has used. `std::clock` would count the other threads too,
/// and on Windows it is the time on the wall.
std::chrono::nanoseconds thread_time() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace

void Budget::start_tick() {
    spent_ = 0;
    tick_start_ = std::chrono::steady_clock::now();
    slow_since_.reset();
}

void* Budget::reallocate(Arena& arena, void* block, std::size_t old_size, std::size_t new_size) {
    // For a new block, Lua passes the type of object in place of the old size.
    const bool is_string = block == nullptr && old_size == LUA_TSTRING;
    const std::size_t others = memory_ - (block ? old_size : 0);
    BlockHeader* header = block ? static_cast<BlockHeader*>(block) - 1 : nullptr;
    if (new_size == 0) {
        if (header) {
            arena.release(header);
        }
        memory_ = others;
        return nullptr;
    }
    if (strict_ && is_string && new_size > max_string + string_header) {
        refused_string_ = true;
        return nullptr;
    }
    if (strict_ && (new_size > memory_ceiling || others + new_size > memory_ceiling ||
                    arena.size() > arena_ceiling)) {
        refused_memory_ = true;
        return nullptr;
    }
    const std::size_t size = sizeof(BlockHeader) + new_size;
    void* moved =
        header ? arena.resize(header, sizeof(BlockHeader) + old_size, size) : arena.allocate(size);
    if (!moved) {
        refused_memory_ = true;
        return nullptr;
    }
    if (!block) {
        new (moved) BlockHeader{.serial = next_serial()};
    }
    memory_ = others + new_size;
    return static_cast<BlockHeader*>(moved) + 1;
}

/// Without the room for garbage, a heap just under the limit would be collected on every tick.
void Budget::note_collection() {
    refused_memory_ = refused_memory_ || memory_ > max_memory;
    collect_at_ = std::max(max_memory, memory_ + room_for_garbage);
}

/// A watchdog for single instructions that are slow, such as comparing long strings. It counts
/// processor time, so a busy or suspended machine does not set it off. That clock is costly to
/// read, so it is read only once the tick is already late, and even the ordinary clock only now and
/// then.
bool Budget::stalled() {
    if (++stall_checks_ % 8 != 0 ||
        std::chrono::steady_clock::now() - tick_start_ < std::chrono::milliseconds(50)) {
        return false;
    }
    slow_since_ = slow_since_ ? *slow_since_ : thread_time();
    return thread_time() - *slow_since_ > max_tick_time;
}

std::optional<std::string> Budget::exceeded_limit() {
    if (refused_string_) {
        return fmt::format("a string grew past the limit of {} KB; keep it shorter",
                           max_string >> 10);
    }
    if (refused_memory_) {
        return fmt::format("the scripts hold more than the limit of {} MB; look for a table that "
                           "only grows, or a function that calls itself for ever",
                           max_memory >> 20);
    }
    if (out_of_work() || stalled()) {
        return "the scripts did too much work in one tick; a loop that runs for long needs a "
               "wait() in it, a listener must not set itself off, and a HUD must draw less";
    }
    return std::nullopt;
}

} // namespace tractrix::script
