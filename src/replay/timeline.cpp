#include "replay/timeline.hpp"

#include <algorithm>

namespace tractrix::replay {
namespace {

/// This is far more than the seek bar can show. A limit is needed because a script could start a
/// phase on every tick.
constexpr std::size_t max_markers = 2000;

void add_marker(Timeline& timeline, const run::Run& run, Marker::Kind kind,
                const std::string& name) {
    if (timeline.markers.size() < max_markers) {
        timeline.markers.push_back(
            {.kind = kind, .tick = run.ticks(), .stage = run.stage(), .name = name});
    }
}

} // namespace

void extend(Timeline& timeline, const run::Run& run) {
    timeline.ticks = run.ticks();
    const sim::World& world = run.world();
    if (sim::stood_still(world)) {
        return;
    }
    if (world.tick == 1) {
        timeline.stages.push_back(run.stage_start());
        add_marker(timeline, run, Marker::Kind::stage, run.section());
    } else if (run.section_ticks() == 1) {
        add_marker(timeline, run, Marker::Kind::section, run.section());
    }
    for (const sim::Event& event : world.events) {
        if (event.kind == sim::EventKind::ship_lost) {
            add_marker(timeline, run, Marker::Kind::death, "");
        } else if (event.kind == sim::EventKind::phase_started) {
            const auto boss = std::ranges::find(world.enemies, event.id, &sim::Enemy::id);
            if (boss != world.enemies.end() && boss->phase) {
                add_marker(timeline, run, Marker::Kind::phase, boss->phase->name);
            }
        }
    }
}

const Marker* part_at(const Timeline& timeline, int tick) {
    const Marker* latest = nullptr;
    for (const Marker& marker : timeline.markers) {
        if (marker.kind != Marker::Kind::death && marker.tick <= tick) {
            latest = &marker;
        }
    }
    return latest;
}

const Marker* part_after(const Timeline& timeline, int tick) {
    const auto found = std::ranges::find_if(timeline.markers, [tick](const Marker& marker) {
        return marker.kind != Marker::Kind::death && marker.tick > tick;
    });
    return found == timeline.markers.end() ? nullptr : &*found;
}

} // namespace tractrix::replay
