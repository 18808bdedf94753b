#include "sim/bullet_store.hpp"

#include "sim/watch_map.hpp"

#include <algorithm>
#include <array>

namespace tractrix::sim {
namespace {

constexpr std::uint8_t steered_bit = 8;

/// Few enough bullets for their cells to stay in the fastest cache between two loops.
constexpr std::size_t batch_size = 256;

bool needs_steering(const Bullet& bullet, const BulletKind& kind) {
    return (kind.delay > 0 && bullet.age <= 0) ||
           std::ranges::any_of(kind.steps, [&](const BulletStep& step) {
               return bullet.age < step.at + step.ticks;
           });
}

std::uint8_t flags_of(const Bullet& bullet, const BulletKind& kind) {
    const float room = WatchMap::reach - kind.radius;
    const bool modest = room >= 0 && glm::dot(bullet.velocity, bullet.velocity) <= room * room;
    return static_cast<std::uint8_t>(watch::any | (kind.soft ? watch::soft : 0) |
                                     (modest ? 0 : watch::always) |
                                     (needs_steering(bullet, kind) ? steered_bit : 0));
}

void add_each(std::vector<float>& positions, const std::vector<float>& velocities) {
    float* position = positions.data();
    const float* velocity = velocities.data();
    const std::size_t count = positions.size();
#pragma omp simd
    for (std::size_t i = 0; i < count; ++i) {
        position[i] += velocity[i];
    }
}

template <class Column>
void close_gaps(Column& column, const std::vector<std::uint8_t>& flags) {
    std::size_t kept = 0;
    for (std::size_t slot = 0; slot < column.size(); ++slot) {
        const bool alive = flags[slot] != 0;
        column[kept] = column[slot];
        kept += alive ? 1 : 0;
    }
    column.resize(kept);
}

} // namespace

BulletStore::Slot BulletStore::first_from(Id id) const {
    return std::ranges::lower_bound(ids_, id) - ids_.begin();
}

std::optional<BulletStore::Slot> BulletStore::find(Id id) const {
    const Slot slot = first_from(id);
    return slot < slots() && ids_[slot] == id && alive(slot) ? std::optional(slot) : std::nullopt;
}

void BulletStore::add(const Bullet& bullet, const BulletKind& kind) {
    for (std::vector<float>* column : {&x_, &y_, &vx_, &vy_}) {
        column->emplace_back();
    }
    flags_.push_back(watch::any);
    ids_.push_back(bullet.id);
    kinds_.emplace_back();
    rest_.emplace_back();
    put(slots() - 1, bullet, kind);
}

void BulletStore::put(Slot slot, const Bullet& bullet, const BulletKind& kind) {
    x_[slot] = bullet.position.x;
    y_[slot] = bullet.position.y;
    vx_[slot] = bullet.velocity.x;
    vy_[slot] = bullet.velocity.y;
    kinds_[slot] = bullet.kind;
    rest_[slot] = {bullet.heading, bullet.speed, bullet.drift, clock_ - bullet.age};
    steered_ -= flags_[slot] / steered_bit;
    flags_[slot] = flags_of(bullet, kind);
    steered_ += flags_[slot] / steered_bit;
}

void BulletStore::remove(Slot slot) {
    gaps_ += alive(slot) ? 1 : 0;
    steered_ -= flags_[slot] / steered_bit;
    flags_[slot] = 0;
}

void BulletStore::remove_all() {
    std::ranges::fill(flags_, 0);
    gaps_ = slots();
    steered_ = 0;
}

std::vector<BulletStore::Slot> BulletStore::steered() const {
    // From the youngest back, since it is mostly the young that are still steered.
    std::vector<Slot> found(steered_);
    std::size_t missing = steered_;
    for (Slot slot = slots(); missing > 0;) {
        if ((flags_[--slot] & steered_bit) != 0) {
            found[--missing] = slot;
        }
    }
    return found;
}

void BulletStore::move() {
    add_each(x_, vx_);
    add_each(y_, vy_);
    ++clock_;
}

std::vector<BulletStore::Slot> BulletStore::watched(const WatchMap& map) const {
    std::vector<Slot> found;
    std::array<int, batch_size> cells{};
    std::array<Slot, batch_size> hits{};
    for (Slot first = 0; first < slots(); first += batch_size) {
        const std::size_t count = std::min(batch_size, slots() - first);
        const float* x = &x_[first];
        const float* y = &y_[first];
        int* cell = cells.data();
#pragma omp simd
        for (std::size_t i = 0; i < count; ++i) {
            cell[i] = WatchMap::Grid::of(x[i], y[i]);
        }
        // Every slot is written and only a hit is kept, so there is no branch to mispredict.
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            hits[kept] = first + i;
            kept += (map.cells[cells[i]] & flags_[first + i]) != 0 ? 1 : 0;
        }
        found.insert(found.end(), hits.data(), hits.data() + kept);
    }
    return found;
}

void BulletStore::tidy() {
    if (gaps_ * 5 <= slots()) {
        return;
    }
    for (std::vector<float>* column : {&x_, &y_, &vx_, &vy_}) {
        close_gaps(*column, flags_);
    }
    close_gaps(ids_, flags_);
    close_gaps(kinds_, flags_);
    close_gaps(rest_, flags_);
    close_gaps(flags_, flags_); // last, since the others go by it
    gaps_ = 0;
}

} // namespace tractrix::sim
