// Gives a table's keys a deterministic order. Lua visits them in an order that changes from run to
// run, which would break replays. The prelude's `pairs` and `next` use this order instead: numbers,
// then strings, then false and true, then handles, then the rest in the order in which they were
// made.

#include "script/api/api.hpp"
#include "script/runtime/object_identity.hpp"

#include <algorithm>
#include <compare>

namespace tractrix::script {

namespace {

constexpr double key_cost = 20;

struct Key {
    int rank = 0;
    double number = 0;
    /// Orders booleans, handles, and integers too large for a double to tell apart.
    lua_Integer integer = 0;
    std::string_view text;
    std::int64_t serial = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): the 0 that it sees is the compiler's own
    auto operator<=>(const Key&) const = default;
};

/// The name of one of the standard library's own functions, such as "math" and "floor". They are
/// not made by the allocator, so they have no serial number and are ordered by name.
Key library_function_key(lua_State* thread, int index, int rank) {
    const int function = lua_absindex(thread, index);
    const int top = lua_gettop(thread);
    Key key{.rank = rank};
    lua_getfield(thread, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    for (lua_pushnil(thread); lua_next(thread, -2) != 0; lua_pop(thread, 1)) {
        for (lua_pushnil(thread); lua_next(thread, -2) != 0; lua_pop(thread, 1)) {
            if (lua_rawequal(thread, function, -1) != 0) {
                // No two libraries start with the same letter.
                key.integer = static_cast<unsigned char>(*lua_tostring(thread, -4));
                key.text = lua_tostring(thread, -2);
            }
        }
    }
    lua_settop(thread, top);
    if (key.text.empty()) {
        raise_error("the function that ipairs or utf8.codes returns cannot be a key for pairs");
    }
    return key;
}

Key key_at(lua_State* thread, int index) {
    constexpr int after_handles = 3 + static_cast<int>(handle_type_names.size());
    switch (lua_type(thread, index)) {
    case LUA_TNUMBER:
        return {.rank = 0,
                .number = lua_tonumber(thread, index),
                .integer = lua_tointeger(thread, index)};
    case LUA_TSTRING:
        return {.rank = 1,
                .text = {lua_tostring(thread, index),
                         static_cast<std::size_t>(lua_rawlen(thread, index))}};
    case LUA_TBOOLEAN:
        return {.rank = 2, .integer = lua_toboolean(thread, index)};
    case LUA_TUSERDATA: {
        const Handle& handle = *handle_at(thread, index);
        return {.rank = 3 + static_cast<int>(handle.type),
                .integer = handle.id,
                .serial = handle.serial};
    }
    default:
        const BlockHeader* header = header_of(thread, index);
        return header ? Key{.rank = after_handles + 1, .serial = header->serial}
                      : library_function_key(thread, index, after_handles);
    }
}

/// Returns a list of the table's keys, in order.
void sorted_keys(Call& call) {
    lua_State* thread = call.thread();
    if (lua_type(thread, 1) != LUA_TTABLE) {
        call.arg(1, "what pairs or next goes through").reject("a table");
    }
    lua_newtable(thread);
    const int unsorted = lua_gettop(thread);
    std::vector<std::pair<Key, lua_Integer>> keys;
    for (lua_pushnil(thread); lua_next(thread, 1) != 0; lua_pop(thread, 1)) {
        keys.emplace_back(key_at(thread, -2), std::ssize(keys) + 1);
        call.charge(key_cost + static_cast<double>(keys.back().first.text.size()));
        lua_pushvalue(thread, -2);
        lua_rawseti(thread, unsorted, std::ssize(keys));
    }
    std::ranges::sort(keys, [](const auto& a, const auto& b) { return a.first < b.first; });

    lua_createtable(thread, static_cast<int>(keys.size()), 0);
    lua_Integer index = 0;
    for (const auto& [key, unsorted_index] : keys) {
        lua_rawgeti(thread, unsorted, unsorted_index);
        lua_rawseti(thread, -2, ++index);
    }
    call.use_top_as_result();
}

/// Whether the first key comes before the second.
void key_before(Call& call) {
    if (!call.arg(1, "a key") || !call.arg(2, "a key")) {
        raise_error("nil is not a key");
    }
    call.push_result(key_at(call.thread(), 1) < key_at(call.thread(), 2));
}

} // namespace

void add_key_order_api(Api& api) {
    api.add_internal({{"sorted_keys", sorted_keys}, {"key_before", key_before}});
}

} // namespace tractrix::script
