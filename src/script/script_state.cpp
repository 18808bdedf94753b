#include "script/script_state.hpp"

namespace tractrix::script {

using sim::skip;

// A mod that is only for show must leave the hash alone. But it starts tasks, which shifts the ids
// of later ones, and it has a place among the packs. So no task's id and no pack's index is hashed.

void hash_into(sim::Hasher& hasher, const Owner& owner) {
    hasher.add_struct(owner, owner.type, skip(owner.id), owner.phase, owner.dead_enemy,
                      skip(owner.pack));
    hasher.add(owner.type == Owner::Type::task ? sim::no_id : owner.id);
}

void hash_into(sim::Hasher& hasher, const Task& task) {
    hasher.add_struct(task, skip(task.id), task.owner, skip(task.coroutine), skip(task.queued_at),
                      task.arguments, task.wake_tick, task.alive, skip(task.owner_hint));
}

void hash_into(sim::Hasher& hasher, const EnemyScripts& scripts) {
    hasher.add_struct(scripts, skip(scripts.run), skip(scripts.on_death), skip(scripts.phases),
                      scripts.armoured, skip(scripts.pack));
}

void hash_into(sim::Hasher& hasher, const ShipTasks& tasks) {
    hasher.add_struct(tasks, tasks.kind, skip(tasks.owner), skip(tasks.weapon));
}

void hash_into(sim::Hasher& hasher, const SavedValues& memory) {
    hasher.add_struct(memory, memory.settings, memory.state, memory.storage, memory.changed_play);
}

void hash_into(sim::Hasher& hasher, const AttachedPattern& attachment) {
    hasher.add_struct(attachment, skip(attachment.task), attachment.enemy, attachment.muzzle,
                      attachment.loop, attachment.emitter);
}

void hash_into(sim::Hasher& hasher, const BulletmlState& patterns) {
    hasher.add_struct(patterns, skip(patterns.compiled), patterns.compiled_bytes,
                      skip(patterns.kinds), patterns.attachments, patterns.runner);
}

void hash_into(sim::Hasher& hasher, const ScriptState& state) {
    // A listener is hashed through its task, and the buttons through the players.
    hasher.add(state.sections->names);
    hasher.add_struct(state, skip(state.sections), state.enemy_scripts, skip(state.bullet_scripts),
                      skip(state.pickup_scripts), skip(state.ship_scripts), skip(state.listeners),
                      skip(state.huds), state.loading, state.section, skip(state.section_task),
                      state.section_start, state.first_phase, state.enters_skipped_phases,
                      skip(state.closing_tasks), state.finished, skip(state.tasks), state.patterns,
                      state.maps, skip(state.handles), state.ship_tasks, skip(state.inputs),
                      skip(state.pressed), skip(state.saved_values), skip(state.random),
                      skip(state.mod_randoms), skip(state.drawing_hud), skip(state.hud_random),
                      skip(state.lines_printed), skip(state.objects_labelled));
    for (const Task& task : state.tasks.all()) {
        if (state.saved_values[task.owner.pack].changed_play) {
            hasher.add(task);
        }
    }
    for (std::size_t pack = 0; pack < state.saved_values.size(); ++pack) {
        if (state.saved_values[pack].changed_play) {
            hasher.add(state.saved_values[pack],
                       pack == 0 ? 0 : state.mod_randoms[pack - 1].state());
        }
    }
    hasher.add(state.random.state());
}

} // namespace tractrix::script
