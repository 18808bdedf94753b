// The Lua API for spawning enemies, attaching parts to them, and reading and setting their
// properties. It also has the internal functions with which the prelude runs a boss's phases.

#include "script/api/api.hpp"
#include "script/events.hpp"
#include "script/runtime/limits.hpp"
#include "sim/enemy/boss.hpp"

namespace tractrix::script {
namespace {

/// Charges the budget for an operation that loops over all the enemies.
void charge_for_enemies(const Call& call) {
    call.charge(static_cast<double>(call.world().enemies.size()));
}

/// 0 for an enemy that has no parent, 1 for its parts, and so on.
int depth_of(const sim::World& world, sim::Id id) {
    const sim::Enemy* enemy = sim::find(world.enemies, id);
    return enemy ? 1 + depth_of(world, enemy->parent) : -1;
}

/// Spawns an enemy at the point in arguments `first` and `first + 1`. Any later arguments are
/// passed on to the kind's `run` function.
void spawn_from_arguments(Call& call, int kind, int first, sim::Id parent) {
    Context& context = call.context();
    const bool part = parent != sim::no_id;
    const glm::vec2 at{call.arg(first, part ? "dx" : "x").coordinate(),
                       call.arg(first + 1, part ? "dy" : "y").coordinate()};
    check_limit(context.world.enemies.size(), sim::max_enemies, "enemies");
    if (part) {
        check_limit(depth_of(context.world, parent), max_part_depth, "levels of parts on parts");
    }

    const EnemyScripts scripts = context.state.enemy_scripts[kind];
    sim::Enemy& enemy = sim::spawn_enemy(context.world, kind, at, parent);
    enemy.armoured = scripts.armoured;
    enemy.phase_owner = context.state.tasks.current_owner().phase;
    emit(context, call.thread(), "enemy_spawned", [&](lua_State* thread) {
        context.state.handles.push(thread, context.world, HandleType::enemy, enemy.id);
    });
    if (scripts.run != no_reference) {
        lua_rawgeti(call.thread(), LUA_REGISTRYINDEX, scripts.run);
        context.state.handles.push(call.thread(), context.world, HandleType::enemy, enemy.id);
        Owner owner = owner_for(call, *handle_at(call.thread(), -1));
        owner.pack = scripts.pack;
        start_task(call, owner, 1, first + 2);
    }
    push_entity_result(call, HandleType::enemy, enemy.id);
}

void spawn_without_parent(Call& call) {
    spawn_from_arguments(call, self_of(call, HandleType::enemy_kind).kind, 2, sim::no_id);
}

void attach_part(Call& call) {
    const sim::Enemy* parent = self_enemy(call);
    const int kind = handle_from(call, call.arg(2, "the part"), HandleType::enemy_kind).kind;
    if (parent) {
        return spawn_from_arguments(call, kind, 3, parent->id);
    }
    // The parent is gone, so the script gets a handle to a part that is already dead.
    push_handle(call.thread(), {.type = HandleType::enemy, .kind = kind});
    call.use_top_as_result();
}

void destroy_self(Call& call) {
    charge_for_enemies(call);
    if (sim::Enemy* enemy = self_enemy(call)) {
        sim::destroy_enemy(call.world(), *enemy, sim::DamageSource::script);
    }
}

/// Damage that counts as a player's, so a kill scores.
void damage_self(Call& call) {
    charge_for_enemies(call);
    const float damage = call.arg(2, "the damage").number(0, max_hp);
    const sim::PlayerIndex player = read_player(call, call.arg(3, "the player"));
    if (sim::Enemy* enemy = self_enemy(call)) {
        sim::strike(call.world(), player, enemy, enemy->position, damage,
                    sim::DamageSource::weapon);
    }
}

void remove_self(Call& call) {
    charge_for_enemies(call);
    if (sim::Enemy* enemy = self_enemy(call)) {
        sim::dismiss_enemy(call.world(), *enemy);
    }
}

void list_enemies(Call& call) {
    push_enemies_result(
        call, [&](const sim::Enemy& enemy) { return !kind_of(call.world(), enemy).ghost; });
}

void get_name(Call& call, const Handle& enemy) {
    call.push_result(call.world().enemy_kinds[enemy.kind].name);
}

void get_enemy_kind(Call& call, const Handle& enemy) {
    push_lasting_result(call, HandleType::enemy_kind, enemy.kind);
}

void get_hp(Call& call, const Handle& enemy) { call.push_result(enemy.hp); }

void set_hp(Call& call, const Handle& /*enemy*/, Value value) {
    // It is held to the limit, so that a mod may double the hp of any enemy.
    const auto hp = static_cast<float>(std::clamp<double>(value.real(), -max_hp, max_hp));
    if (sim::Enemy* enemy = self_enemy(call)) {
        enemy->hp = std::max(hp, 0.0f);
        if (enemy->phase && hp > enemy->phase->hp) {
            enemy->phase->hp = hp; // The bar on the HUD is measured against this.
        }
        if (hp <= 0 && !kind_of(call.world(), *enemy).boss) {
            destroy_self(call);
        }
    }
}

void get_spin(Call& call, const Handle& /*enemy*/) {
    const sim::Enemy* enemy = self_enemy(call);
    call.push_result(enemy ? math::to_degrees(enemy->spin) : 0);
}

void set_spin(Call& call, const Handle& /*enemy*/, Value value) {
    const float spin = math::to_radians(value.number(-180, 180));
    if (sim::Enemy* enemy = self_enemy(call)) {
        enemy->spin = spin;
        enemy->faces_motion = false;
    }
}

void get_facing(Call& call, const Handle& enemy) { call.push_angle_result(enemy.angle); }

void set_facing(Call& call, const Handle& /*enemy*/, Value value) {
    if (sim::Enemy* enemy = self_enemy(call)) {
        enemy->faces_motion = !value;
        enemy->facing = value ? value.angle() : enemy->facing;
    }
}

void get_armoured(Call& call, const Handle& /*enemy*/) {
    const sim::Enemy* enemy = self_enemy(call);
    call.push_result(enemy != nullptr && enemy->armoured);
}

void set_armoured(Call& call, const Handle& /*enemy*/, Value value) {
    if (sim::Enemy* enemy = self_enemy(call)) {
        enemy->armoured = value.flag();
    }
}

void get_on_screen(Call& call, const Handle& /*enemy*/) {
    const sim::Enemy* enemy = self_enemy(call);
    call.push_result(enemy != nullptr && sim::on_screen(call.world(), *enemy));
}

void get_parent(Call& call, const Handle& /*enemy*/) {
    const sim::Enemy* enemy = self_enemy(call);
    if (enemy && enemy->parent != sim::no_id) {
        push_entity_result(call, HandleType::enemy, enemy->parent);
    }
}

void get_phase(Call& call, const Handle& /*enemy*/) {
    const sim::Enemy* enemy = self_enemy(call);
    if (enemy && enemy->phase) {
        call.push_result(enemy->phase->number);
    }
}

/// The prelude calls this as begin_phase(boss, phase, number, count).
void begin_boss_phase(Call& call) {
    sim::Phase phase = read_phase(call.arg(2, "the phase"));
    phase.count = call.arg(4, "the count").integer(1, max_list);
    phase.number = call.arg(3, "the number").integer(1, phase.count);
    if (sim::Enemy* boss = self_enemy(call)) {
        sim::begin_phase(call.world(), *boss, std::move(phase));
        lua_pushvalue(call.thread(), Table(call.arg(2, "the phase"))["run"].index());
        lua_pushvalue(call.thread(), 1);
        start_task(call,
                   {.type = Owner::Type::enemy,
                    .id = boss->id,
                    .phase = boss->phase->id,
                    .pack = call.running_pack()},
                   1, call.arg_count() + 1);
    }
}

/// Destroys a boss as if the player had shot it, so that its points are awarded.
void defeat_boss(Call& call) {
    charge_for_enemies(call);
    if (sim::Enemy* boss = self_enemy(call)) {
        sim::destroy_enemy(call.world(), *boss, sim::DamageSource::weapon);
    }
}

void first_phase(Call& call) { call.push_result(call.context().state.first_phase); }

void enters_skipped_phases(Call& call) {
    call.push_result(call.context().state.enters_skipped_phases);
}

} // namespace

void push_enemies_result(Call& call, const std::function<bool(const sim::Enemy&)>& wanted) {
    charge_for_enemies(call);
    sim::World& world = call.world();
    lua_newtable(call.thread());
    lua_Integer count = 0;
    for (const sim::Enemy& enemy : world.enemies) {
        if (enemy.alive && wanted(enemy)) {
            call.context().state.handles.push(call.thread(), world, HandleType::enemy, enemy.id);
            lua_rawseti(call.thread(), -2, ++count);
        }
    }
    call.use_top_as_result();
}

void add_enemy_api(Api& api) {
    api.add_globals({{"enemies", list_enemies}}, Effect::none);
    api.add_methods(HandleType::enemy_kind, {{"spawn", spawn_without_parent}});
    api.add_methods(HandleType::enemy, {{"attach", attach_part},
                                        {"damage", damage_self},
                                        {"destroy", destroy_self},
                                        {"remove", remove_self}});
    api.add_properties(HandleType::enemy, {{"name", get_name},
                                           {"kind", get_enemy_kind},
                                           {"hp", get_hp, set_hp},
                                           {"angle", get_facing, set_facing},
                                           {"spin", get_spin, set_spin},
                                           {"armoured", get_armoured, set_armoured},
                                           {"on_screen", get_on_screen},
                                           {"parent", get_parent},
                                           {"phase", get_phase}});
    api.add_internal({{"begin_phase", begin_boss_phase}, {"defeat", defeat_boss}}, Effect::play);
    api.add_internal(
        {{"first_phase", first_phase}, {"enters_skipped_phases", enters_skipped_phases}});
}

} // namespace tractrix::script
