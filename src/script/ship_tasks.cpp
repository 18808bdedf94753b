#include "script/ship_tasks.hpp"

#include "script/api/api.hpp"

namespace tractrix::script {
namespace {

sim::Id start_ship_task(Context& context, const KindScript& script, sim::PlayerIndex player) {
    if (script.function == no_reference) {
        return sim::no_id;
    }
    sim::Id& owner = context.state.ship_tasks.at(player).owner;
    if (owner == sim::no_id) {
        owner = context.state.tasks.start_idle({});
    }
    return start_for_player(context, script, player,
                            {.type = Owner::Type::task, .id = owner, .pack = script.pack});
}

const ShipScripts& scripts_of(const Context& context, sim::PlayerIndex player) {
    return context.state.ship_scripts[context.world.players[player].ship.kind];
}

} // namespace

void run_ship_tasks(Context& context) {
    Tasks& tasks = context.state.tasks;
    const std::size_t first_new_task = tasks.all().size();
    for (const sim::Player& player : context.world.players) {
        ShipTasks& ship = context.state.ship_tasks.at(player.index);
        const ShipScripts& scripts = scripts_of(context, player.index);
        if (ship.kind != player.ship.kind) {
            tasks.stop(ship.owner);
            ship = {.kind = player.ship.kind};
            start_ship_task(context, scripts.run, player.index);
        }
        const bool firing = player.ship.state == sim::ShipState::flying &&
                            context.state.inputs.by_player.at(player.index).held(sim::Button::fire);
        if (firing && !tasks.running(context.world, ship.weapon)) {
            ship.weapon = start_ship_task(context, scripts.weapon, player.index);
        }
    }
    if (tasks.all().size() > first_new_task) {
        tasks.run(context.vm, context.world, first_new_task);
    }
}

void start_bomb(Context& context, sim::PlayerIndex player) {
    start_ship_task(context, scripts_of(context, player).bomb, player);
}

sim::Id start_for_player(Context& context, const KindScript& script, sim::PlayerIndex player,
                         Owner owner) {
    if (script.function == no_reference) {
        return sim::no_id;
    }
    lua_State* state = context.vm.state();
    lua_rawgeti(state, LUA_REGISTRYINDEX, script.function);
    context.state.handles.push_lasting(state, HandleType::ship, player);
    return context.state.tasks.start(state, 1, owner);
}

} // namespace tractrix::script
