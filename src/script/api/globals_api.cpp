// What happens when a script reads a global that was never set. Lua gives nil, which hides
// misspellings, so here it is an error that suggests the right name. But portable modules test for
// globals that may be missing, and those reads still give nil.

#include "files/text.hpp"
#include "script/api/api.hpp"
#include "script/pack_globals.hpp"
#include "script/runtime/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tractrix::script {
namespace {

constexpr double name_compare_cost = 50;

const NameUses& name_uses_of_caller(const Call& call) {
    Context& context = call.context();
    const content::Source& source = context.vm.calling_source(call.thread());
    if (!context.name_uses.contains(&source)) {
        context.name_uses[&source] = find_name_uses(source.text);
    }
    return context.name_uses.at(&source);
}

std::vector<std::string> global_names(const Call& call) {
    lua_State* thread = call.thread();
    std::vector<std::string> names;
    push_globals_of(call.context(), thread, call.context().vm.calling_source(thread));
    for (lua_pushnil(thread); lua_next(thread, -2) != 0; lua_pop(thread, 1)) {
        if (lua_type(thread, -2) == LUA_TSTRING && lua_rawlen(thread, -2) <= max_text) {
            names.emplace_back(lua_tostring(thread, -2));
        }
    }
    std::ranges::sort(names);
    return names;
}

/// The global, or other variable of the calling file, that `name` could be a misspelling of.
std::optional<std::string> likely_meant(const Call& call, const std::string& name) {
    std::vector<std::string> known = global_names(call);
    for (const std::string_view variable : name_uses_of_caller(call).variables) {
        if (variable != name && variable.size() <= max_text) {
            known.emplace_back(variable);
        }
    }
    return files::closest(name, known);
}

void refuse_global(Call& call) {
    const std::string name = call.arg(2, "a global's name").text();
    call.charge(name_compare_cost *
                static_cast<double>(global_names(call).size() +
                                    name_uses_of_caller(call).variables.size()));
    if (calling_pack(call).api == 1 && is_newer_global(call.context(), name)) {
        raise_error(
            fmt::format(R"("{}" is not set; for the game's own, set api = 2 in pack.toml)", name));
    }
    const std::optional<std::string> meant = likely_meant(call, name);
    raise_error(meant ? files::unknown("name", name, {*meant})
                      : fmt::format("unknown name \"{0}\"; define it before it is used, as in "
                                    "local {0} = ...",
                                    files::printable(name)));
}

/// Modules for Lua 5.1 call `unpack` and `loadstring`, and many keep a copy of something like
/// `os.clock` that they seldom call. A module that tests for one finds it missing, as it really is.
bool needs_stand_in(std::string_view name, const NameUses& uses) {
    const bool older = name == "unpack" || name == "loadstring";
    const bool library = name == "os" || name == "io" || name == "debug";
    return !uses.tested.contains(name) && ((older && uses.variables.contains(name)) ||
                                           (library && uses.fields_copied.contains(name)));
}

/// Called for a global that has never been assigned. It raises an error, or returns nothing for
/// nil, or returns the name if the prelude is to supply the value.
void read_unset_global(Call& call) {
    if (lua_type(call.thread(), 2) != LUA_TSTRING) {
        return;
    }
    const std::string name(call.arg(2, "a global's name").bytes());
    const NameUses& uses = name_uses_of_caller(call);
    if (needs_stand_in(name, uses)) {
        return call.push_result(std::string_view(name));
    }
    // A name that the file never uses as a variable was looked up on purpose, as in _G[name].
    if (is_foreign_global(name) || !uses.variables.contains(name)) {
        return;
    }
    if (!uses.tested.contains(name) && !uses.copied.contains(name)) {
        return refuse_global(call);
    }
    Context& context = call.context();
    if (context.vm.checking() && name.size() <= max_text &&
        context.checked_globals.insert(name).second && !uses.assigned.contains(name)) {
        if (const std::optional<std::string> meant = likely_meant(call, name)) {
            context.vm.warn(call.thread(),
                            fmt::format(R"("{}" is not set, so it is nil; did you mean "{}"?)",
                                        name, files::printable(*meant)));
        }
    }
}

/// Whether the caller has api = 1 and its own fallback for this function of `math`. It was written
/// when the game had no such function, so it must go on using the fallback to play as it did.
void keeps_own_maths(Call& call) {
    // Finding the caller is slow, and most runs have no such pack.
    call.push_result(
        std::ranges::count(call.context().packs.in_order, 1, &content::Pack::api) > 0 &&
        calling_pack(call).api == 1 &&
        name_uses_of_caller(call).maths_fallbacks.contains(call.arg(1, "the name").bytes()));
}

} // namespace

void add_globals_api(Api& api) {
    api.add_internal({{"read_unset_global", read_unset_global},
                      {"refuse_global", refuse_global}, // The prelude of 0.1.0 calls this.
                      {"keeps_own_maths", keeps_own_maths}});
}

} // namespace tractrix::script
