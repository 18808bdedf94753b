// Reads and validates the values that scripts pass to the API. A Value refers to a slot on the Lua
// stack, and has a name for error messages. Each of its reading functions checks the type and the
// range, and throws if they are wrong. Nothing here runs a metamethod, so no Lua code can run, or
// raise an error, in the middle of a C++ function.
#pragma once

#include "files/error.hpp"
#include "script/runtime/limits.hpp"
#include "script/runtime/reference.hpp"

#include <glm/vec2.hpp>
#include <lua.hpp>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tractrix::script {

/// Throws an error about the current call from Lua. The script's file and line are added later.
[[noreturn]] void raise_error(std::string problem);

class Table;

/// An argument, or a field of a table, that a script passed in.
class Value {
public:
    Value(lua_State* thread, int index, std::string_view name)
        : thread_(thread), index_(index), type_(lua_type(thread, index)),
          number_(type_ == LUA_TNUMBER ? lua_tonumber(thread, index) : 0), name_(name) {}

    /// An argument or a field that was left out.
    Value(lua_State* thread, std::string_view name) : thread_(thread), name_(name) {}

    /// False if the value is nil or was left out.
    explicit operator bool() const { return type_ > LUA_TNIL; }

    /// This value, or one that reads as `fallback` if this one was left out.
    [[nodiscard]] Value or_default(double fallback) const;

    [[nodiscard]] double real() const; ///< Any finite number.
    [[nodiscard]] float number(double min, double max) const;
    [[nodiscard]] int integer(int min, int max) const;
    [[nodiscard]] int ticks(int min = 0) const; ///< Rounded to the nearest whole tick.
    [[nodiscard]] float coordinate() const;
    [[nodiscard]] float length() const; ///< Not negative.
    [[nodiscard]] float speed() const;
    [[nodiscard]] float angle() const; ///< Degrees in, radians out.
    [[nodiscard]] bool flag() const;   ///< False if it was left out.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string_view bytes() const; ///< A string of any length.
    [[nodiscard]] std::string name() const;       ///< Text that is not empty, on one line.
    [[nodiscard]] std::uint32_t colour() const;   ///< "#rrggbb" in, 0xRRGGBB out.

    /// The index of this string in `choices`. `what` says what the choices are, for the error
    /// message.
    [[nodiscard]] int choice(std::string_view what, const std::vector<std::string>& choices) const;

    /// Like `choice`, but ignores case. It is for looks, sounds and other assets that are named
    /// after files.
    [[nodiscard]] int asset(std::string_view what, const std::vector<std::string>& names) const;

    /// Checks that the value is a table with no keys but these. If it was left out, it reads as an
    /// empty table.
    [[nodiscard]] Table table(std::span<const std::string_view> keys) const;
    [[nodiscard]] Table table(std::initializer_list<std::string_view> keys) const;

    /// The items of a table whose only keys are 1, 2, 3 and so on. If the table was left out, there
    /// are no items.
    [[nodiscard]] std::vector<Value> list(std::size_t max_count = max_list) const;

    /// Checks that the value is a function, and returns it.
    [[nodiscard]] Value function() const;

    /// Stores the function in Lua's registry for as long as the state lives. Returns `no_reference`
    /// if it was left out.
    [[nodiscard]] Reference function_reference() const;

    /// The same for a value of any type.
    [[nodiscard]] Reference reference() const;

    /// Raises the error "NAME must be WANTED, but it is ...".
    [[noreturn]] void reject(std::string_view wanted) const;

    [[nodiscard]] lua_State* thread() const { return thread_; }
    [[nodiscard]] int index() const { return index_; }

private:
    lua_State* thread_;
    int index_ = lua_upvalueindex(255); ///< No function has that many, so Lua reads it as no value.
    // Every call into Lua takes time, so these two are asked for only once.
    int type_ = LUA_TNONE;
    double number_ = 0;
    std::string_view name_;
};

class Table {
public:
    explicit Table(Value table) : table_(table) {}

    [[nodiscard]] Value operator[](std::string_view key) const;

    /// Reads two keys as a point. A coordinate that was left out comes from `fallback`.
    [[nodiscard]] glm::vec2 point(std::string_view x, std::string_view y,
                                  glm::vec2 fallback = {}) const;
    [[nodiscard]] glm::vec2 velocity() const; ///< Reads the keys `vx` and `vy`.

private:
    friend Value;

    /// A field whose value has been left on the stack.
    struct Field {
        std::string_view key;
        int index = 0;
    };
    static constexpr std::size_t max_fields_kept = 6;

    Value table_;
    // Checking a table's keys goes through all its fields. If they are few, as they are in the
    // calls that scripts make on every tick, they are kept here so that none has to be looked up
    // again.
    std::array<Field, max_fields_kept> fields_;
    std::optional<std::size_t> field_count_;
};

template <class Names>
[[nodiscard]] std::vector<std::string> as_strings(const Names& names) {
    return {std::begin(names), std::end(names)};
}

/// Makes room for `count` more values on the stack.
void reserve_stack(lua_State* thread, int count);

} // namespace tractrix::script
