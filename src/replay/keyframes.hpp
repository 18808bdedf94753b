// Keyframes are snapshots of a run, kept at some of its ticks. To reach any other tick, restore the
// keyframe before it and play the recorded input from there, as a video player does. Memory is
// bounded: when the keyframes take too much, those for seeking are compressed, and if that is not
// enough, the one that will be missed least is dropped.
#pragma once

#include "run/snapshot.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tractrix::replay {

class Keyframes {
public:
    /// Where they are wanted most.
    enum class Spread : std::uint8_t {
        even,        ///< Everywhere alike, for seeking. They must be added in order.
        near_newest, ///< Close to the one that was added last, for rewinding.
    };

    /// The first and the newest are always kept, even if those two take more than `max_bytes`.
    Keyframes(Spread spread, std::size_t max_bytes) : spread_(spread), max_bytes_(max_bytes) {}

    void add(run::Snapshot snapshot);

    /// Call it after a tick, on the way to a moment from which the player may rewind. It adds a
    /// keyframe if one is due. They come closer together as `ticks_to_go` falls.
    void add_if_due(const run::Run& run, int ticks_to_go = 0);

    /// The latest one that is not after `tick`, or null. It is valid until the keyframes change.
    [[nodiscard]] const run::Snapshot* latest_up_to(int tick) const;

    void drop_after(int tick);

    /// A copy for rewinding, which has those up to `tick`.
    [[nodiscard]] Keyframes for_rewinding_from(int tick) const;

    [[nodiscard]] std::size_t size() const { return keyframes_.size(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Keyframe {
        run::Snapshot snapshot;
        int tick = 0;
        int number = 0;        ///< How many had been added before it.
        std::size_t bytes = 0; ///< What it does not share with the keyframe before it.
        bool compressed = false;
    };

    [[nodiscard]] std::size_t count_up_to(int tick) const;
    void measure(std::size_t index);
    [[nodiscard]] double loss_without(std::size_t index, int newest_tick) const;
    void compress_to_fit();
    void thin_out(int newest_tick);

    Spread spread_;
    std::size_t max_bytes_;
    std::vector<Keyframe> keyframes_; ///< Sorted by tick.
    int added_ = 0;
};

/// Empty keyframes, with the spread and the memory that suit rewinding.
[[nodiscard]] Keyframes keyframes_for_rewinding();

} // namespace tractrix::replay
