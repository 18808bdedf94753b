// The Lua API: all the functions, methods and properties that C++ offers to scripts, known as
// bindings. Each *_api.cpp file adds one topic to an Api, and `open_api` installs the result in a
// Lua state. Helpers that several topics need are declared here too.
#pragma once

#include "script/runtime/context.hpp"

#include <functional>
#include <initializer_list>
#include <vector>

namespace tractrix::script {

struct Api {
    std::vector<Binding> globals;
    std::vector<Binding> math;     ///< Added to Lua's `math` table.
    std::vector<Binding> internal; ///< Only the prelude can call these.
    std::array<HandleClass, handle_type_names.size()> classes;

    void add_globals(std::initializer_list<Binding> bindings, Effect effect = Effect::play);
    void add_internal(std::initializer_list<Binding> bindings, Effect effect = Effect::none);
    void add_methods(HandleType type, std::initializer_list<Binding> methods,
                     Effect effect = Effect::play);
    void add_properties(HandleType type, std::initializer_list<Property> properties);
};

void add_task_api(Api& api);
void add_module_api(Api& api);
void add_globals_api(Api& api);
void add_print_api(Api& api);
void add_key_order_api(Api& api);
void add_maths_api(Api& api);
void add_entity_api(Api& api);
void add_kind_api(Api& api);
void add_enemy_api(Api& api);
void add_motion_api(Api& api);
void add_bullet_api(Api& api);
void add_bulletml_api(Api& api);
void add_field_api(Api& api);
void add_area_api(Api& api);
void add_terrain_api(Api& api);
void add_map_api(Api& api);
void add_effects_api(Api& api);
void add_event_api(Api& api);
void add_player_api(Api& api);
void add_player_kind_api(Api& api);
void add_kind_property_api(Api& api);
void add_tuning_api(Api& api);
void add_hud_api(Api& api);
void add_prompt_api(Api& api);

/// Installs the sandbox and the API, and leaves the table of internal functions on the stack.
void open_api(Context& context);

// Helpers that several topics share.

/// Starts a task. The top of the Lua stack holds its function, followed by `arguments` values to
/// pass to it. The call's own arguments from number `first_extra` on are passed after those.
sim::Id start_task(const Call& call, Owner owner, int arguments, int first_extra);

/// The Owner for a new task that belongs to `entity`. It inherits the boss phase of the task that
/// is running.
[[nodiscard]] Owner owner_for(const Call& call, const Handle& entity);

/// Compiles a script with its pack's globals, and pushes it as a function. Throws at a syntax
/// error.
void push_script(Context& context, lua_State* thread, const content::Source& source);

/// How a script, or text that it passes to `load`, is to be compiled.
[[nodiscard]] Rewrites rewrites_for(const Context& context, const content::Source& source);

/// The enemy that a method was called on, or null if it is gone. Most methods then do nothing.
[[nodiscard]] sim::Enemy* self_enemy(const Call& call);

void push_entity_result(Call& call, HandleType type, sim::Id id);

/// Makes a list of the living enemies that are `wanted` the call's result, oldest first.
void push_enemies_result(Call& call, const std::function<bool(const sim::Enemy&)>& wanted);

/// Pushes the handle of a kind, or of a player's ship, by its index in the World's list.
void push_lasting_result(Call& call, HandleType type, std::size_t index);

/// Announces the newest of `count` kinds to the listeners, and pushes its handle.
void push_new_kind(Call& call, HandleType type, std::size_t count);

/// The player whose ship was passed, or the first player if it was left out.
[[nodiscard]] sim::PlayerIndex read_player(const Call& call, Value ship);

/// The name of a look, which the script may spell in any case.
[[nodiscard]] std::string look_named(const Call& call, Value look);

/// Starts an idle task (see `Tasks::start_idle`), and makes its handle the call's result.
sim::Id push_idle_task(Call& call, Owner owner);

/// Reads a list of points, each written as `{ x, y }`.
[[nodiscard]] std::vector<glm::vec2> read_points(Value points, std::size_t max_count = max_list);

/// Pushes points in that form.
void push_points(lua_State* thread, const std::vector<glm::vec2>& points);

/// Reads `angle`, `speed`, `ring`, `fan`, `arc` and `distance`.
[[nodiscard]] sim::Burst read_burst(const Table& options, float default_heading,
                                    float default_speed);

/// The same, for bullets of that kind.
[[nodiscard]] sim::Burst read_burst(const Call& call, Value kind, const Table& options,
                                    float default_heading);

/// A kind of bullet with this look, and defaults for everything else. `look` may be left out.
[[nodiscard]] sim::BulletKind default_bullet_kind(const Call& call, Value look, bool soft,
                                                  float scale);

/// The index in `World::pickup_kinds` of a PickupKind, or of the kind with this name.
[[nodiscard]] int read_pickup_kind(const Call& call, Value name);

[[nodiscard]] sim::Phase read_phase(Value value);

/// Whether the enemy or bullet may fire from `muzzle` now.
[[nodiscard]] bool may_fire_from(const Call& call, const Handle& shooter, glm::vec2 muzzle);

/// The error message for when `World::overflowed` is set.
[[nodiscard]] std::string too_many_bullets(const sim::World& world);

/// Raises an error if adding one more to `count` things would pass `limit`.
void check_limit(std::size_t count, std::size_t limit, std::string_view things);

} // namespace tractrix::script
