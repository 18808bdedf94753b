#pragma once

#include "run/setup.hpp"
#include "sim/input.hpp"
#include "sim/world.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace tractrix::run {

enum class Result : std::uint8_t { running, cleared, game_over };

/// One play-through: a World, and the scripts that drive it, stage after stage.
/// Coroutines cannot be copied, so neither can a Run: to go back, start again and repeat the input.
/// The constructor and `tick` throw files::Error if a script is at fault; the run is then over.
class Run {
public:
    explicit Run(Setup setup);
    ~Run();
    Run(Run&& other) noexcept;
    Run& operator=(Run&& other) noexcept;

    /// Does nothing unless the result is `running`.
    void tick(sim::Input input);

    /// Turns a `game_over` back into `running`, with new ships and no score.
    void continue_game();

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] Result result() const;
    [[nodiscard]] int ticks() const { return ticks_; } ///< Over all stages.
    [[nodiscard]] int stage() const { return stage_; } ///< The last one entered, from 1.

    /// The reference is good until the next stage begins.
    [[nodiscard]] const sim::World& world() const;

    /// The stage's last section has returned. The next `tick` begins the next stage, if any.
    [[nodiscard]] bool stage_cleared() const;

    /// This stage's sections in order, the one that is running, and the ticks it has had.
    [[nodiscard]] const std::vector<std::string>& sections() const;
    [[nodiscard]] const std::string& section() const;
    [[nodiscard]] int section_ticks() const;

    /// Of all that affects play. Equal runs have equal hashes, on any machine.
    [[nodiscard]] std::uint64_t hash() const;

private:
    struct Playing;

    void enter_stage(int stage, const sim::Carry& carry);
    [[nodiscard]] bool on_last_stage() const;

    Setup setup_;
    int ticks_ = 0;
    int stage_ = 0;
    std::unique_ptr<Playing> playing_;
};

} // namespace tractrix::run
