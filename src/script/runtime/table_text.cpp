#include "script/runtime/table_text.hpp"

#include "content/settings.hpp"
#include "files/text.hpp"
#include "script/runtime/value.hpp"
#include "script/saved_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace tractrix::script {
namespace {

constexpr int max_table_depth = 32;

class TableWriter {
public:
    TableWriter(lua_State* thread, std::string_view name) : thread_(thread), name_(name) {}

    /// Writes the value on top of the stack. `path` says where in the table it is.
    std::string write(const std::string& path, int depth) {
        if (!lua_istable(thread_, -1)) {
            return write_plain(-1, path);
        }
        if (depth == max_table_depth) {
            raise_error(
                fmt::format("{} has tables more than {} deep; look for one that holds itself",
                            name_, max_table_depth));
        }
        reserve_stack(thread_, 2);
        std::vector<std::string> entries;
        for (lua_pushnil(thread_); lua_next(thread_, -2) != 0; lua_pop(thread_, 1)) {
            const std::string key = "[" + write_plain(-2, "a key of " + path) + "]";
            entries.push_back(key + "=" + write(path + files::excerpt(key, 40), depth + 1) + ",");
            count_bytes(std::string_view("[]=,").size());
        }
        std::ranges::sort(entries);
        count_bytes(2);
        std::string text = "{";
        for (const std::string& entry : entries) {
            text += entry;
        }
        return text + "}";
    }

private:
    std::string write_plain(int index, const std::string& path) {
        std::string text;
        if (lua_isboolean(thread_, index)) {
            text = lua_toboolean(thread_, index) != 0 ? "true" : "false";
        } else if (lua_type(thread_, index) == LUA_TSTRING) {
            text = content::lua_string({lua_tostring(thread_, index),
                                        static_cast<std::size_t>(lua_rawlen(thread_, index))});
        } else if (lua_isinteger(thread_, index) != 0) {
            // The lowest integer cannot be written with a minus sign, since its size is not an
            // integer.
            const lua_Integer integer = lua_tointeger(thread_, index);
            text = integer == LUA_MININTEGER ? "1<<63" : std::to_string(integer);
        } else if (lua_type(thread_, index) == LUA_TNUMBER) {
            text = write_real(lua_tonumber(thread_, index));
        } else {
            raise_error(fmt::format(
                "{} is a {}, which cannot be kept; keep only booleans, numbers, "
                "strings and tables of those",
                path,
                lua_isuserdata(thread_, index) != 0 ? "handle" : luaL_typename(thread_, index)));
        }
        count_bytes(text.size());
        return text;
    }

    /// The shortest digits that read back as the same number, with a point so that it stays a
    /// float.
    static std::string write_real(double number) {
        if (!std::isfinite(number)) {
            return fmt::format("{}/0", std::isnan(number) ? 0 : std::copysign(1, number));
        }
        const std::string digits = fmt::format("{}", number);
        return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
    }

    void count_bytes(std::size_t bytes) {
        bytes_ += bytes;
        if (bytes_ > max_kept_bytes) {
            raise_error(fmt::format("{} holds more than the limit of {} KB; keep less in it", name_,
                                    max_kept_bytes >> 10));
        }
    }

    lua_State* thread_;
    std::string_view name_;
    std::size_t bytes_ = 0;
};

} // namespace

std::string table_to_text(lua_State* thread, std::string_view name) {
    if (!lua_istable(thread, -1)) {
        Value(thread, lua_gettop(thread), name).reject("a table");
    }
    const std::string text = TableWriter(thread, name).write(std::string(name), 0);
    return text == "{}" ? "" : text;
}

void push_table_from_text(Vm& vm, const std::string& text) {
    if (text.empty()) {
        return lua_newtable(vm.state());
    }
    // The text may have been edited, so it runs as any script does, but with no globals.
    lua_State* thread = lua_newthread(vm.state());
    lua_newtable(thread);
    if (!vm.compile(thread, "return " + text, "=text", {}, 1) || vm.resume(thread, 0) ||
        lua_gettop(thread) != 2 || !lua_istable(thread, -1)) {
        raise_error("it is not a table");
    }
    lua_xmove(thread, vm.state(), 1);
    lua_remove(vm.state(), -2);
}

} // namespace tractrix::script
