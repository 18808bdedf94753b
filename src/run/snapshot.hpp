// A snapshot is a whole run at one tick, Lua included, held in memory. It is a copy of the
// RunState, which is plain data, and of the bytes of Lua's heap (see
// script/runtime/arena_image.hpp). It is full of addresses, so unlike a replay it cannot be written
// to a file.
#pragma once

#include "run/run.hpp"

#include <cstddef>
#include <memory>

namespace tractrix::script {
struct SavedVm;
} // namespace tractrix::script

namespace tractrix::run {

/// Copies share all their data, so copying one is cheap. `Run::restore` goes back to it.
class Snapshot {
public:
    explicit Snapshot(const Run& run);

    /// The ticks that the run had played.
    [[nodiscard]] int ticks() const;

    /// About how much memory it takes, leaving out what it shares with `other`, if there is one.
    [[nodiscard]] std::size_t bytes_beyond(const Snapshot* other = nullptr) const;

    /// Makes it smaller, and a little slower to restore. That takes a few milliseconds.
    void compress();

private:
    friend Run;

    std::shared_ptr<StageInPlay> stage_;
    std::shared_ptr<const RunState> state_;
    std::shared_ptr<const script::SavedVm> heap_;
};

} // namespace tractrix::run
