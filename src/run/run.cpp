#include "run/run.hpp"

#include "files/error.hpp"
#include "math/random.hpp"
#include "script/script.hpp"
#include "sim/hash.hpp"
#include "sim/tick.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tractrix::run {
namespace {

sim::World world_for(const Setup& setup, const content::Stage& stage, const sim::Carry& carry) {
    sim::World world = sim::make_world(setup.pack->tuning, setup.difficulty, carry);
    world.invulnerable = setup.invulnerable;
    world.scene = {.backdrop = stage.backdrop, .music = stage.music};
    return world;
}

} // namespace

/// On the heap, so that the script's reference to the world survives a move of the Run.
struct Run::Playing {
    Playing(const Setup& setup, const content::Stage& stage, const sim::Carry& carry)
        : world(world_for(setup, stage, carry)), script(*setup.pack, stage, world, setup.seed) {}

    sim::World world;
    script::Script script;
};

Run::Run(Setup setup) : Run(std::move(setup), {}) {}

Run::Run(Setup setup, const StageStart& start)
    : setup_(std::move(setup)), ticks_(start.ticks), credit_(start.credit) {
    if (start.ticks == 0) {
        enter_first_stage();
    } else {
        enter_stage(start.stage, start.carry);
    }
}

void Run::enter_first_stage() {
    const content::Pack& pack = *setup_.pack;
    const int stages = static_cast<int>(pack.stages.size());
    const int first = setup_.stage.value_or(1);
    if (first < 1 || first > stages) {
        throw files::Error({}, fmt::format("there is no stage {} in \"{}\"; choose from 1 to {}",
                                           first, pack.name, stages));
    }
    const sim::Carry carry = setup_.loadout.value_or(sim::fresh_carry(pack.tuning));
    std::vector<std::string> seen;
    for (int stage = first; stage <= setup_.stage.value_or(stages); ++stage) {
        enter_stage(stage, carry);
        const auto found = setup_.section.empty() ? sections().begin()
                                                  : std::ranges::find(sections(), setup_.section);
        if (found != sections().end()) {
            playing_->script.skip_to(found - sections().begin(), setup_.phase);
            return;
        }
        seen.insert(seen.end(), sections().begin(), sections().end());
    }
    throw files::Error({}, files::unknown("section", setup_.section, seen));
}

Run::~Run() = default;
Run::Run(Run&& other) noexcept = default;

Run& Run::operator=(Run&& other) noexcept {
    playing_ = std::move(other.playing_); // first, while the pack that it refers to still lives
    setup_ = std::move(other.setup_);
    ticks_ = other.ticks_;
    start_ = other.start_;
    credit_ = other.credit_;
    return *this;
}

void Run::enter_stage(int stage, const sim::Carry& carry) {
    playing_ = std::make_unique<Playing>(setup_, setup_.pack->stages[stage - 1], carry);
    start_ = {stage, ticks_, carry, credit_};
}

void Run::tick(sim::Input input) {
    if (result() != Result::running) {
        return;
    }
    if (stage_cleared()) {
        enter_stage(stage() + 1, sim::carry_from(world()));
    }
    ++ticks_;
    sim::begin_tick(playing_->world);
    playing_->script.run();
    sim::tick(playing_->world, input);
    playing_->script.observe();
}

void Run::continue_game() {
    if (result() == Result::game_over) {
        credit_ = credit();
        ++credit_.continues;
        sim::continue_game(playing_->world);
    }
}

Credit Run::credit() const {
    return credit_.continues > 0 ? credit_ : Credit{0, world().score.points, stage()};
}

bool Run::on_last_stage() const {
    return setup_.stage || stage() == std::ssize(setup_.pack->stages);
}

Result Run::result() const {
    if (sim::game_over(world())) {
        return Result::game_over;
    }
    return stage_cleared() && on_last_stage() ? Result::cleared : Result::running;
}

const sim::World& Run::world() const { return playing_->world; }
bool Run::stage_cleared() const { return playing_->script.finished(); }
const std::vector<std::string>& Run::sections() const { return playing_->script.sections(); }
const std::string& Run::section() const { return playing_->script.section(); }
int Run::section_ticks() const { return playing_->script.section_ticks(); }

std::uint64_t Run::hash() const {
    return math::scramble(sim::hash(world()) + playing_->script.random_state());
}

} // namespace tractrix::run
