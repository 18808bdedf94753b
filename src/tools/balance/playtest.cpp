#include "tools/balance/playtest.hpp"

#include "run/run.hpp"

#include <algorithm>
#include <map>

namespace tractrix::tools {
namespace {

constexpr int max_continues = 9;

bool something_to_do(const sim::World& world) {
    const auto is_target = [&](const sim::Enemy& enemy) {
        return on_screen(world, enemy) && !kind_of(world, enemy).ghost;
    };
    const auto is_in_field = [](const sim::Bullet& bullet) {
        return math::contains(sim::field, bullet.position);
    };
    return std::ranges::any_of(world.enemies, is_target) ||
           std::ranges::any_of(world.bullets, is_in_field) || !world.lasers.empty();
}

/// Fills in a PlaytestResult from the events of each tick.
class StatsCollector {
public:
    explicit StatsCollector(PlaytestResult& result) : result_(result) {}

    void observe(const run::Run& run) {
        for (const sim::Event& event : run.world().events) {
            record_event(run, event);
        }
        measure_idle_time(run);
        const sim::World& world = run.world();
        result_.sections += run.section_ticks() == 1 && !sim::stood_still(world) ? 1 : 0;
        if (world.prompt) {
            offered_ = world.prompt->choices;
        } else if (!offered_.empty()) {
            result_.choices.push_back(std::exchange(offered_, {}).at(world.answer));
        }
        if (!result_.capped_at && world.score.multiplier >= world.tuning.multiplier.max) {
            result_.capped_at = run.ticks();
        }
    }

    [[nodiscard]] bool phase_over() const {
        return !result_.phases.empty() && active_phases_.empty();
    }

private:
    void record_event(const run::Run& run, const sim::Event& event) {
        const sim::World& world = run.world();
        const sim::Enemy* boss = sim::find(world.enemies, event.id);
        if (event.kind == sim::EventKind::phase_started && boss && boss->phase) {
            active_phases_[event.id] = result_.phases.size();
            result_.phases.push_back({.stage = run.stage(),
                                      .section = run.section(),
                                      .name = kind_of(world, *boss).name + ": " + boss->phase->name,
                                      .number = boss->phase->number});
        } else if (event.kind == sim::EventKind::phase_beaten &&
                   active_phases_.contains(event.id)) {
            result_.phases[active_phases_[event.id]].beaten = true;
            active_phases_.erase(event.id);
        } else if (event.kind == sim::EventKind::phase_timed_out) {
            active_phases_.erase(event.id);
        } else if (event.kind == sim::EventKind::extended) {
            ++result_.extends;
        } else if (event.kind == sim::EventKind::multiplier_raised) {
            result_.multiplier_raised = true;
        } else if (event.kind == sim::EventKind::ship_hit) {
            ++result_.hits;
            for (const auto& [id, phase] : active_phases_) {
                result_.phases[phase].no_hit = false;
            }
        }
    }

    void measure_idle_time(const run::Run& run) {
        const sim::World& world = run.world();
        if (world.tick == 1 || has_event(world, sim::EventKind::warning)) {
            last_busy_tick_.reset();
        } else if (something_to_do(world)) {
            const int idle_ticks = world.tick - last_busy_tick_.value_or(world.tick) - 1;
            if (idle_ticks > result_.longest_idle.ticks) {
                result_.longest_idle = {idle_ticks, run.section()};
            }
            last_busy_tick_ = world.tick;
        }
    }

    PlaytestResult& result_;
    /// Maps a boss's id to the index of its current phase in `result_.phases`.
    std::map<sim::Id, std::size_t> active_phases_;
    std::optional<int> last_busy_tick_;
    std::vector<std::string> offered_; ///< The choices of the prompt that is open.
};

} // namespace

bool has_event(const sim::World& world, sim::EventKind kind) {
    return std::ranges::find(world.events, kind, &sim::Event::kind) != world.events.end();
}

Controller flown_by(const pilot::Pilot& pilot) {
    return [first = pilot, second = pilot](const sim::World& world) mutable {
        return sim::Inputs(first.decide(world),
                           world.players.size() > 1 ? second.decide(world, 1) : sim::Input{});
    };
}

PlaytestResult run_playtest(const run::RunSpec& spec, const Controller& controller, Until until) {
    run::Run run(spec);
    PlaytestResult result;
    StatsCollector collector(result);
    int continues = 0;
    bool last_tick = false;
    while (run.result() == run::Result::running && run.ticks() < max_playtest_ticks && !last_tick) {
        // Scripts pay for a phase on the tick after it ends.
        last_tick = until == Until::phase_over && collector.phase_over();
        run.tick(controller(run.world()), run::Shown::no);
        collector.observe(run);
        result.score = continues > 0 ? result.score : run.world().score.points;
        if (until == Until::cleared && run.result() == run::Result::game_over &&
            continues < max_continues) {
            ++continues;
            run.continue_game();
        }
    }
    const sim::Score& score = run.world().score;
    result.one_credit = continues == 0 && run.result() == run::Result::cleared;
    result.ticks = run.ticks();
    result.deaths = score.deaths;
    result.swept = score.swept;
    result.peak_bullets = score.peak_bullets;
    return result;
}

} // namespace tractrix::tools
