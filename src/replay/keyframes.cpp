#include "replay/keyframes.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace tractrix::replay {
namespace {

constexpr std::size_t max_rewind_bytes = std::size_t{48} << 20;
constexpr int min_ticks_apart = 20;
constexpr int max_compressed_at_once = 4;
/// A large snapshot takes long, so it is taken less often: a tick pays for this many bytes.
constexpr std::size_t bytes_per_tick = std::size_t{256} << 10;

} // namespace

Keyframes keyframes_for_rewinding() { return {Keyframes::Spread::near_newest, max_rewind_bytes}; }

std::size_t Keyframes::count_up_to(int tick) const {
    return std::ranges::upper_bound(keyframes_, tick, {}, &Keyframe::tick) - keyframes_.begin();
}

void Keyframes::add(run::Snapshot snapshot) {
    const int tick = snapshot.ticks();
    const std::size_t index = count_up_to(tick);
    if (index > 0 && keyframes_[index - 1].tick == tick) {
        return;
    }
    keyframes_.insert(keyframes_.begin() + static_cast<std::ptrdiff_t>(index),
                      {.snapshot = std::move(snapshot), .tick = tick, .number = added_++});
    measure(index);
    measure(index + 1);
    if (spread_ == Spread::even) {
        compress_to_fit();
    }
    thin_out(tick);
}

void Keyframes::add_if_due(const run::Run& run, int ticks_to_go) {
    const run::Snapshot* previous = latest_up_to(run.ticks());
    const int gap = previous ? run.ticks() - previous->ticks() : std::numeric_limits<int>::max();
    // Each keyframe halves what is left of the way, as in a binary search.
    if (gap >= std::max(min_ticks_apart, ticks_to_go) &&
        static_cast<std::size_t>(gap) >= run.snapshot_size() / bytes_per_tick) {
        add(run::Snapshot(run));
    }
}

const run::Snapshot* Keyframes::latest_up_to(int tick) const {
    const std::size_t count = count_up_to(tick);
    return count == 0 ? nullptr : &keyframes_[count - 1].snapshot;
}

void Keyframes::drop_after(int tick) {
    std::erase_if(keyframes_, [tick](const Keyframe& keyframe) { return keyframe.tick > tick; });
}

Keyframes Keyframes::for_rewinding_from(int tick) const {
    Keyframes copy = keyframes_for_rewinding();
    copy.keyframes_ = keyframes_;
    copy.drop_after(tick);
    copy.thin_out(tick);
    return copy;
}

std::size_t Keyframes::bytes() const {
    std::size_t total = 0;
    for (const Keyframe& keyframe : keyframes_) {
        total += keyframe.bytes;
    }
    return total;
}

void Keyframes::measure(std::size_t index) {
    if (index < keyframes_.size()) {
        keyframes_[index].bytes = keyframes_[index].snapshot.bytes_beyond(
            index > 0 ? &keyframes_[index - 1].snapshot : nullptr);
    }
}

/// The oldest go first, and only a few at a time, so that no frame is held up for long.
void Keyframes::compress_to_fit() {
    for (int done = 0; done < max_compressed_at_once && bytes() > max_bytes_; ++done) {
        const auto next = std::ranges::find(keyframes_, false, &Keyframe::compressed);
        if (next == keyframes_.end()) {
            return;
        }
        next->snapshot.compress();
        next->compressed = true;
        measure(next - keyframes_.begin());
    }
}

/// How bad the gap would be that dropping a keyframe leaves. When rewinding, a gap matters less the
/// further back it is, so the keyframes end up ever further apart into the past.
double Keyframes::loss_without(std::size_t index, int newest_tick) const {
    const Keyframe& before = keyframes_[index - 1];
    const Keyframe& after = keyframes_[std::min(index + 1, keyframes_.size() - 1)];
    if (spread_ == Spread::even) {
        return after.number - before.number;
    }
    const int distance = std::abs(newest_tick - keyframes_[index].tick);
    return static_cast<double>(after.tick - before.tick) / distance;
}

void Keyframes::thin_out(int newest_tick) {
    while (bytes() > max_bytes_) {
        std::optional<std::size_t> least;
        for (std::size_t i = 1; i < keyframes_.size(); ++i) {
            if (keyframes_[i].tick != newest_tick &&
                (!least || loss_without(i, newest_tick) < loss_without(*least, newest_tick))) {
                least = i;
            }
        }
        if (!least) {
            return;
        }
        keyframes_.erase(keyframes_.begin() + static_cast<std::ptrdiff_t>(*least));
        measure(*least);
    }
}

} // namespace tractrix::replay
