#include "script/runtime/value.hpp"

#include "files/path.hpp"
#include "files/text.hpp"
#include "math/angle.hpp"
#include "script/runtime/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tractrix::script {
namespace {

std::string_view string_at(lua_State* thread, int index) {
    std::size_t size = 0;
    const char* bytes = lua_tolstring(thread, index, &size);
    return {bytes, size};
}

std::string describe_number(double number) {
    return std::isnan(number) ? "NaN (from 0/0, perhaps)" : fmt::format("{}", number);
}

std::string describe_value(lua_State* thread, int index) {
    switch (lua_type(thread, index)) {
    case LUA_TSTRING:
        return fmt::format("\"{}\"", files::excerpt(string_at(thread, index), 40));
    case LUA_TBOOLEAN:
        return lua_toboolean(thread, index) != 0 ? "true" : "false";
    case LUA_TUSERDATA:
        return "a handle of another sort";
    case LUA_TNIL:
    case LUA_TNONE:
        return "missing";
    default:
        return fmt::format("a {}", luaL_typename(thread, index));
    }
}

} // namespace

void raise_error(std::string problem) { throw files::Error({}, std::move(problem)); }

void reserve_stack(lua_State* thread, int count) {
    if (lua_checkstack(thread, count + LUA_MINSTACK) == 0) {
        raise_error("functions are nested too deeply, or given too many arguments");
    }
}

void Value::reject(std::string_view wanted) const {
    raise_error(fmt::format("{} must be {}, but it is {}", name_, wanted,
                            type_ == LUA_TNUMBER ? describe_number(number_)
                                                 : describe_value(thread_, index_)));
}

Value Value::or_default(double fallback) const {
    Value value = *this;
    if (!value) {
        value.type_ = LUA_TNUMBER;
        value.number_ = fallback;
    }
    return value;
}

double Value::real() const {
    if (type_ != LUA_TNUMBER || !std::isfinite(number_)) {
        reject("a number");
    }
    return number_;
}

float Value::number(double min, double max) const {
    const double number = real();
    if (number < min || number > max) {
        reject(fmt::format("from {} to {}", min, max));
    }
    return static_cast<float>(number);
}

int Value::integer(int min, int max) const {
    const double number = real();
    if (number < min || number > max || number != std::floor(number)) {
        reject(fmt::format("a whole number from {} to {}", min, max));
    }
    return static_cast<int>(number);
}

int Value::ticks(int min) const {
    const double rounded = std::round(real());
    if (rounded < min || rounded > max_ticks) {
        reject(fmt::format("from {} to {} ticks", min, max_ticks));
    }
    return static_cast<int>(rounded);
}

float Value::coordinate() const { return number(-max_distance, max_distance); }
float Value::length() const { return number(0, max_distance); }
float Value::speed() const { return number(-max_speed, max_speed); }

float Value::angle() const {
    // A spiral's angle may grow without end, so whole turns are removed while it is still a double.
    // Converting it to a float first would lose precision.
    const double degrees = real();
    return math::to_radians(
        static_cast<float>(std::abs(degrees) <= 360 ? degrees : std::fmod(degrees, 360)));
}

bool Value::flag() const {
    if (*this && type_ != LUA_TBOOLEAN) {
        reject("true or false");
    }
    return lua_toboolean(thread_, index_) != 0;
}

std::string_view Value::bytes() const {
    if (type_ != LUA_TSTRING) {
        reject("a string");
    }
    return string_at(thread_, index_);
}

std::string Value::text() const {
    const std::string_view text = bytes();
    if (text.size() > max_text) {
        raise_error(fmt::format("{} has {} bytes, and the limit is {}; shorten \"{}\"", name_,
                                text.size(), max_text, files::excerpt(text, 40)));
    }
    return std::string(text);
}

std::string Value::name() const {
    std::string name = text();
    if (name.empty()) {
        reject("a name");
    }
    if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) {
        raise_error(
            fmt::format("{} holds a control character; a backslash in a string starts one, so "
                        "write / in a path",
                        name_));
    }
    return name;
}

std::uint32_t Value::colour() const {
    const std::string_view text = type_ == LUA_TSTRING ? bytes() : "";
    const char* end = text.data() + text.size();
    std::uint32_t colour = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, colour, 16).ptr != end) {
        reject(R"(a colour such as "#ff9440")");
    }
    return colour;
}

int Value::choice(std::string_view what, const std::vector<std::string>& choices) const {
    const std::string chosen = name();
    const auto found = std::ranges::find(choices, chosen);
    if (found == choices.end()) {
        raise_error(files::unknown(what, chosen, choices));
    }
    return static_cast<int>(found - choices.begin());
}

int Value::asset(std::string_view what, const std::vector<std::string>& names) const {
    const auto found = std::ranges::find(names, files::name_key(name()).value_or(""));
    return found == names.end() ? choice(what, names) : static_cast<int>(found - names.begin());
}

Table Value::table(std::span<const std::string_view> keys) const {
    Table table(*this);
    if (!*this) {
        return table;
    }
    if (type_ != LUA_TTABLE) {
        reject("a table, such as { key = value }");
    }
    reserve_stack(thread_, 2 * Table::max_fields_kept);
    const int top = lua_gettop(thread_);
    std::size_t count = 0;
    // Lua visits keys in no fixed order; the message must not depend on it.
    std::vector<std::string> unknown_keys;
    for (lua_pushnil(thread_); lua_next(thread_, index_) != 0; ++count) {
        if (lua_type(thread_, -2) != LUA_TSTRING) {
            raise_error(fmt::format("{} holds a value with no key; write key = value", name_));
        }
        const std::string_view key = string_at(thread_, -2);
        if (std::ranges::find(keys, key) == keys.end()) {
            unknown_keys.emplace_back(key);
        }
        if (count < Table::max_fields_kept) {
            table.fields_.at(count) = {key, top + 2 * static_cast<int>(count) + 2};
            lua_pushvalue(thread_, -2); // The pair stays, and `lua_next` goes on from this copy.
        } else {
            lua_pop(thread_, 1);
        }
    }
    if (!unknown_keys.empty()) {
        raise_error(files::unknown("key", std::ranges::min(unknown_keys), as_strings(keys)));
    }
    if (count <= Table::max_fields_kept) {
        table.field_count_ = count;
    }
    return table;
}

Table Value::table(std::initializer_list<std::string_view> keys) const {
    return table(std::span(keys.begin(), keys.size()));
}

std::vector<Value> Value::list(std::size_t max_count) const {
    if (!*this) {
        return {};
    }
    if (type_ != LUA_TTABLE) {
        reject("a list");
    }
    std::size_t count = 0;
    for (lua_pushnil(thread_); lua_next(thread_, index_) != 0; lua_pop(thread_, 1)) {
        if (++count > max_count) {
            raise_error(
                fmt::format("{} has more than the limit of {} items; use fewer", name_, max_count));
        }
    }
    std::vector<Value> items;
    reserve_stack(thread_, static_cast<int>(count));
    while (items.size() < count) {
        if (lua_rawgeti(thread_, index_, std::ssize(items) + 1) == LUA_TNIL) {
            raise_error(
                fmt::format("{} must be a list, such as {{ {{ ... }}, {{ ... }} }}, with no "
                            "keys or gaps",
                            name_));
        }
        items.emplace_back(thread_, lua_gettop(thread_), "each item of the list");
    }
    return items;
}

Value Value::function() const {
    if (type_ != LUA_TFUNCTION) {
        reject("a function");
    }
    return *this;
}

Reference Value::function_reference() const {
    return *this ? function().reference() : no_reference;
}

Reference Value::reference() const {
    if (!*this) {
        return no_reference;
    }
    lua_pushvalue(thread_, index_);
    return luaL_ref(thread_, LUA_REGISTRYINDEX);
}

Value Table::operator[](std::string_view key) const {
    lua_State* thread = table_.thread();
    if (!table_) {
        return {thread, key};
    }
    if (field_count_) {
        const auto fields = std::span(fields_).first(*field_count_);
        const auto field = std::ranges::find(fields, key, &Field::key);
        return field == fields.end() ? Value(thread, key) : Value(thread, field->index, key);
    }
    reserve_stack(thread, 1);
    lua_pushlstring(thread, key.data(), key.size());
    lua_rawget(thread, table_.index());
    return {thread, lua_gettop(thread), key};
}

glm::vec2 Table::point(std::string_view x, std::string_view y, glm::vec2 fallback) const {
    return {(*this)[x].or_default(fallback.x).coordinate(),
            (*this)[y].or_default(fallback.y).coordinate()};
}

glm::vec2 Table::velocity() const {
    return {(*this)["vx"].or_default(0).speed(), (*this)["vy"].or_default(0).speed()};
}

} // namespace tractrix::script
