#include "script/events.hpp"

#include "script/api/api.hpp"
#include "script/runtime/limits.hpp"
#include "script/ship_tasks.hpp"
#include "sim/enemy/boss.hpp"
#include "sim/tick.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace tractrix::script {
namespace {

using sim::EventKind;

/// What a listener is called with.
enum class Arguments : std::uint8_t {
    player,
    player_and_place,
    loop,
    pickup,
    hit,
    kill,
    bullets,
    phase
};

struct NamedEvent {
    EventKind kind{};
    std::string_view name;
    Arguments arguments{};
};

constexpr auto world_events = std::to_array<NamedEvent>({
    {EventKind::shot_fired, "shot_fired", Arguments::player},
    {EventKind::missile_launched, "missile_launched", Arguments::player_and_place},
    {EventKind::volley_launched, "volley_launched", Arguments::player_and_place},
    {EventKind::swept, "swept", Arguments::player_and_place},
    {EventKind::looped, "looped", Arguments::loop},
    {EventKind::grazed, "grazed", Arguments::player_and_place},
    {EventKind::option_planted, "option_planted", Arguments::player_and_place},
    {EventKind::chain_planted, "chain_planted", Arguments::player},
    {EventKind::chain_dragged, "chain_dragged", Arguments::player},
    {EventKind::charge_full, "charge_full", Arguments::player},
    {EventKind::picked_up, "picked_up", Arguments::pickup},
    {EventKind::bombed, "bombed", Arguments::player},
    {EventKind::touched, "touched", Arguments::player},
    {EventKind::ship_hit, "ship_hit", Arguments::player},
    {EventKind::ship_lost, "ship_lost", Arguments::player},
    {EventKind::respawned, "respawned", Arguments::player},
    {EventKind::extended, "extended", Arguments::player},
    {EventKind::enemy_fired, "enemy_fired", Arguments::bullets},
    {EventKind::enemy_hit, "enemy_hit", Arguments::hit},
    {EventKind::enemy_killed, "enemy_killed", Arguments::kill},
    {EventKind::phase_started, "phase_started", Arguments::phase},
    {EventKind::phase_beaten, "phase_beaten", Arguments::phase},
    {EventKind::phase_timed_out, "phase_timed_out", Arguments::phase},
});

void push_event_arguments(Context& context, lua_State* thread, const sim::Event& event,
                          Arguments arguments) {
    HandleCache& handles = context.state.handles;
    const auto push_player = [&] { handles.push_lasting(thread, HandleType::ship, event.player); };
    switch (arguments) {
    case Arguments::player:
        return push_player();
    case Arguments::player_and_place:
        push_player();
        lua_pushnumber(thread, event.at.x);
        return lua_pushnumber(thread, event.at.y);
    case Arguments::loop:
        push_player();
        return push_points(thread, event.outline);
    case Arguments::pickup:
        push_player();
        return handles.push_lasting(thread, HandleType::pickup_kind, event.detail);
    case Arguments::hit:
        handles.push_enemy_of(thread, context.world, event);
        push_player();
        lua_pushnumber(thread, event.damage);
        return lua_pushboolean(
            thread, static_cast<int>(event.detail == static_cast<int>(sim::DamageSource::volley)));
    case Arguments::kill:
        handles.push_exploded(thread, event);
        return push_player();
    case Arguments::bullets:
        handles.push_enemy_of(thread, context.world, event);
        push_handle(
            thread,
            {.type = HandleType::group, .id = event.bullets.first, .end = event.bullets.end});
        return;
    case Arguments::phase:
        handles.push_enemy_of(thread, context.world, event);
        return lua_pushinteger(thread, event.detail);
    }
}

void tell_listeners(Context& context, const sim::Event& event) {
    lua_State* state = context.vm.state();
    const auto named = std::ranges::find(world_events, event.kind, &NamedEvent::kind);
    // Bullets that other bullets fire have no enemy to tell of.
    if (named == world_events.end() ||
        (event.kind == EventKind::enemy_fired && event.id == sim::no_id)) {
        return;
    }
    const bool destroyed = event.kind == EventKind::enemy_killed && !event.by_player;
    const auto push_arguments = [&](lua_State* thread) {
        push_event_arguments(context, thread, event, named->arguments);
        lua_pop(thread, destroyed ? 1 : 0);
    };
    // A std::function that holds only a reference needs no allocation.
    emit(context, state, destroyed ? "enemy_destroyed" : named->name, std::cref(push_arguments),
         event.kind == EventKind::enemy_killed ? event.id : sim::no_id);
}

void call_kinds(Context& context, const sim::Event& event) {
    if (event.kind == EventKind::bombed) {
        start_bomb(context, event.player);
    } else if (event.kind == EventKind::picked_up) {
        const KindScript& on_collect = context.state.pickup_scripts[event.detail];
        start_for_player(context, on_collect, event.player, {.pack = on_collect.pack});
    }
}

} // namespace

std::vector<std::string> event_names() {
    std::vector<std::string> names{"stage_started",  "section_started", "stage_cleared",
                                   "game_over",      "kind_declared",   "enemy_spawned",
                                   "enemy_destroyed"};
    for (const NamedEvent& event : world_events) {
        names.emplace_back(event.name);
    }
    return names;
}

void forget_ended(Context& context, std::vector<Listener>& listeners) {
    std::size_t kept = 0;
    for (Listener& listener : listeners) {
        if (context.state.tasks.find_running(context.world, listener.task, listener.task_hint)) {
            listeners[kept++] = listener;
        } else {
            luaL_unref(context.vm.state(), LUA_REGISTRYINDEX, listener.function);
        }
    }
    listeners.resize(kept);
}

void emit(Context& context, lua_State* thread, std::string_view name,
          const std::function<void(lua_State*)>& push_arguments, sim::Id dead_enemy) {
    const auto found = context.state.listeners.find(name);
    if (found == context.state.listeners.end()) {
        return;
    }
    Tasks& tasks = context.state.tasks;
    forget_ended(context, found->second);
    for (Listener& listener : found->second) {
        if (tasks.all().size() >= max_tasks) {
            // Within a call from a script, the file and the line are added later.
            throw files::Error(
                thread == context.vm.state() ? context.vm.where(thread) : files::Location{},
                fmt::format(R"(there would be more than {} tasks; look for a listener to "{}" )"
                            "that causes that event again, or never returns",
                            max_tasks, name));
        }
        context.vm.budget().charge(task_cost);
        reserve_stack(thread, 1);
        lua_rawgeti(thread, LUA_REGISTRYINDEX, listener.function);
        const int before = lua_gettop(thread);
        if (push_arguments) {
            push_arguments(thread);
        }
        // It gets the listener's own owner, so it may finish even if the listener is stopped.
        Owner owner = sim::find(tasks.all(), listener.task, listener.task_hint)->owner;
        owner.dead_enemy = dead_enemy;
        tasks.start(thread, lua_gettop(thread) - before, owner);
    }
}

void deliver_events(Context& context) {
    sim::World& world = context.world;
    Tasks& tasks = context.state.tasks;
    bool over = false;
    for (std::size_t delivered = 0; delivered < world.events.size();) {
        const std::size_t first_new_task = tasks.all().size();
        for (; delivered < world.events.size(); ++delivered) {
            const sim::Event& event = world.events[delivered];
            call_kinds(context, event);
            if (!context.state.listeners.empty()) {
                tell_listeners(context, event);
            }
            if (event.kind == EventKind::ship_lost && sim::game_over(world) &&
                !std::exchange(over, true)) {
                emit(context, context.vm.state(), "game_over");
            }
        }
        if (tasks.all().size() > first_new_task) {
            tasks.run(context.vm, world, first_new_task);
            sim::clear_up_after_removed_bosses(world);
            sim::remove_the_dead(world);
        }
    }
}

} // namespace tractrix::script
