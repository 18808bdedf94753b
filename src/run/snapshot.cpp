#include "run/snapshot.hpp"

#include "run/stage_in_play.hpp"

namespace tractrix::run {
namespace {

template <class... Items>
std::size_t bytes_in(const std::vector<Items>&... lists) {
    return ((lists.size() * sizeof(Items)) + ...);
}

/// It counts the lists that a script can make long, and allows a fixed amount for all the rest.
std::size_t approximate_size(const RunState& state) {
    constexpr std::size_t the_rest = std::size_t{48} << 10;
    const sim::World& world = state.world;
    return the_rest + world.bullets.slots() * sim::BulletStore::bytes_per_slot +
           state.scripts.patterns.runner.actors() * sizeof(bulletml::Actor) +
           bytes_in(world.ship_kinds, world.shot_kinds, world.pickup_kinds, world.enemy_kinds,
                    world.bullet_kinds, world.shots, world.missiles, world.enemies, world.pickups,
                    world.events, world.scene.hud, state.scripts.tasks.all());
}

} // namespace

Snapshot::Snapshot(const Run& run)
    : stage_(run.playing_), state_(std::make_shared<const RunState>(stage_->state)),
      heap_(stage_->script.save_heap()) {}

int Snapshot::ticks() const { return state_->ticks; }

std::size_t Snapshot::bytes_beyond(const Snapshot* other) const {
    const bool same_stage = other != nullptr && other->stage_ == stage_;
    // The first snapshot of a stage also keeps the stage's own heap alive.
    return approximate_size(*state_) + (same_stage ? 0 : stage_->script.heap_size()) +
           script::bytes_beyond(*heap_, same_stage ? other->heap_.get() : nullptr);
}

void Snapshot::compress() { heap_ = script::compressed(*heap_); }

void Run::restore(const Snapshot& snapshot) {
    playing_ = snapshot.stage_;
    spec_ = playing_->spec;
    playing_->state = *snapshot.state_;
    playing_->script.restore_heap(*snapshot.heap_);
}

void Run::collect_garbage() { playing_->script.collect_garbage(); }

std::size_t Run::snapshot_size() const {
    return approximate_size(state()) + playing_->script.heap_size();
}

} // namespace tractrix::run
