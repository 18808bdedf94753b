// The Lua virtual machine, owned by RAII. A debug hook counts instructions and a custom allocator
// counts memory, so that no script can exceed its Budget. All Lua code runs in coroutines, through
// `resume`, and Lua's errors become exceptions that name a file and a line.
#pragma once

#include "content/pack.hpp"
#include "files/error.hpp"
#include "script/runtime/arena_image.hpp"
#include "script/runtime/budget.hpp"
#include "script/runtime/chunks.hpp"
#include "script/source/rewrite.hpp"

#include <lua.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tractrix::script {

/// A Vm as it was at one moment.
struct SavedVm {
    std::shared_ptr<const ArenaImage> heap;
    Budget budget;
    Chunks chunks;
    std::optional<files::Error> fatal_error;
};

class Vm {
public:
    /// An error that cannot be traced to a line of a pack is reported against the file `main`.
    /// `checking` turns on the slower checks that give warnings.
    explicit Vm(const content::Source& main, bool checking = false);
    Vm(const Vm&) = delete;
    Vm& operator=(const Vm&) = delete;

    /// The Vm that a coroutine belongs to.
    [[nodiscard]] static Vm& of(lua_State* thread);

    [[nodiscard]] lua_State* state() const { return state_; }
    [[nodiscard]] Budget& budget() { return budget_; }
    [[nodiscard]] Chunks& chunks() { return chunks_; }

    /// Gives the scripts a new allowance of work.
    void start_tick();

    /// Picks the way of collecting garbage that suits the size of the heap.
    void choose_collector();

    /// Frees all of the garbage, unless the heap is so large that this would hold up a frame.
    void collect_garbage();

    /// Call these only while no Lua code is running. What is restored must come from this Vm.
    [[nodiscard]] SavedVm save();
    void restore(const SavedVm& saved);
    [[nodiscard]] std::size_t heap_size() const { return arena_.size(); }

    /// Compiles the source and pushes it as a function. Throws at a syntax error.
    void load(lua_State* thread, const content::Source& source, Rewrites rewrites,
              std::optional<int> globals = {});

    /// Compiles text, with the value at stack index `globals` as its globals. Pushes a function
    /// and returns true, or pushes Lua's message and returns false.
    bool compile(lua_State* thread, std::string_view text, const std::string& name,
                 Rewrites rewrites, std::optional<int> globals = {});

    /// Runs a coroutine. Returns the ticks that it asks to wait, or nothing if it has finished.
    std::optional<int> resume(lua_State* thread, int arguments);

    /// The innermost pack script on the coroutine's call stack, skipping the prelude. If there is
    /// none, as after a tail call, it returns the file that was compiled last.
    [[nodiscard]] const content::Source& calling_source(lua_State* thread) const;

    /// The file and line of the innermost pack script on the coroutine's call stack.
    [[nodiscard]] files::Location where(lua_State* thread) const;

    /// Whether a limit has been passed or `fail` has been called. Once true it stays true, so that
    /// a script cannot carry on by catching the error with `pcall`.
    bool over_budget(lua_State* thread);

    /// Ends the run with this error, whatever the script goes on to do.
    void fail(const files::Error& error) { fatal_error_ = error; }
    void fail(lua_State* thread, std::string_view problem);

    [[nodiscard]] bool checking() const { return checking_; }

    /// Notes something that is probably a mistake at the line that is running, once for each line.
    void warn(lua_State* thread, std::string_view problem);
    [[nodiscard]] const std::vector<files::Error>& warnings() const { return warnings_; }

private:
    static void* allocate(void* vm, void* block, std::size_t old_size, std::size_t new_size);
    static void hook(lua_State* thread, lua_Debug* activation);

    [[nodiscard]] files::Error error_from_stack(lua_State* thread) const;

    /// An error at `at`, or else at the innermost script, followed by the lines that called it.
    [[nodiscard]] files::Error traced_error(lua_State* thread, std::string problem,
                                            std::optional<Position> at = {}) const;

    const content::Source* main_;
    bool checking_;
    Chunks chunks_;
    std::optional<files::Error> fatal_error_;
    std::vector<files::Error> warnings_;
    Arena arena_;
    std::shared_ptr<const ArenaImage> last_image_; ///< The one that was last saved or restored.
    Budget budget_;
    lua_State* state_; ///< It needs no `lua_close`: all that it has is in the arena.
};

} // namespace tractrix::script
