#include "sim/bullets/bullet_store.hpp"

#include "sim/bullets/simd_move.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace tractrix::sim {
namespace {

constexpr std::uint8_t steered_bit = 8;

bool needs_steering(const Bullet& bullet, const BulletKind& kind) {
    return (kind.delay > 0 && bullet.age <= 0) ||
           std::ranges::any_of(kind.steps, [&](const BulletStep& step) {
               return bullet.age < step.at + step.ticks;
           });
}

bool reaches_within(float reach, const Bullet& bullet, const BulletKind& kind) {
    const float room = reach - kind.radius;
    return room >= 0 && glm::dot(bullet.velocity, bullet.velocity) <= room * room;
}

std::uint8_t flags_of(const Bullet& bullet, const BulletKind& kind, bool fits_grid) {
    return static_cast<std::uint8_t>(proximity::any | (kind.soft ? proximity::soft : 0) |
                                     (fits_grid ? 0 : proximity::always) |
                                     (needs_steering(bullet, kind) ? steered_bit : 0));
}

/// Moves the items at the `kept` slots, which are in rising order, to the front, and drops the
/// rest.
template <class Column>
void keep_only(Column& column, std::span<const std::uint32_t> kept) {
    auto next = column.begin();
    for (const std::uint32_t slot : kept) {
        *next++ = column[slot];
    }
    column.resize(kept.size());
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
    x_.emplace_back();
    y_.emplace_back();
    vx_.emplace_back();
    vy_.emplace_back();
    flags_.push_back(proximity::any);
    ids_.push_back(bullet.id);
    kinds_.emplace_back();
    cold_.emplace_back();
    put(slots() - 1, bullet, kind);
}

void BulletStore::put(Slot slot, const Bullet& bullet, const BulletKind& kind) {
    x_[slot] = bullet.position.x;
    y_[slot] = bullet.position.y;
    vx_[slot] = bullet.velocity.x;
    vy_[slot] = bullet.velocity.y;
    kinds_[slot] = bullet.kind;
    cold_[slot] = {.heading = bullet.heading,
                   .speed = bullet.speed,
                   .drift = bullet.drift,
                   .born = clock_ - bullet.age,
                   .bounces = bullet.bounces,
                   .grazed = bullet.grazed};

    const bool fits_grid = reaches_within(BulletBroadPhase::max_reach, bullet, kind);
    while (fits_grid && !reaches_within(reach_, bullet, kind)) {
        ++reach_;
    }
    steered_ -= flags_[slot] / steered_bit;
    flags_[slot] = flags_of(bullet, kind, fits_grid);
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
    // Search from the newest bullet back, since the steered ones are mostly new.
    std::vector<Slot> found(steered_);
    std::size_t missing = steered_;
    for (Slot slot = slots(); missing > 0;) {
        if ((flags_[--slot] & steered_bit) != 0) {
            found[--missing] = slot;
        }
    }
    return found;
}

std::vector<BulletStore::Slot> BulletStore::move(const BulletBroadPhase& map) {
    ++clock_;
    std::vector<Slot> found;
    found.reserve(std::min(size(), max_batch_size));
    std::array<std::uint16_t, max_batch_size + 8> near;
    for (Slot first = 0; first < slots(); first += max_batch_size) {
        const BulletColumns batch{.x = &x_[first],
                                  .y = &y_[first],
                                  .vx = &vx_[first],
                                  .vy = &vy_[first],
                                  .flags = &flags_[first],
                                  .count = std::min(max_batch_size, slots() - first)};
        const std::size_t count = move_and_select(batch, map, near.data());
        for (const std::uint16_t i : std::span(near.data(), count)) {
            found.push_back(first + i);
        }
    }
    // The exact tests will read these next. Asking for them all now lets the waits for memory
    // overlap.
    for (const Slot slot : found) {
        __builtin_prefetch(&kinds_[slot]);
        __builtin_prefetch(&flags_[slot]);
        __builtin_prefetch(&x_[slot]);
        __builtin_prefetch(&y_[slot]);
    }
    return found;
}

void BulletStore::compact() {
    if (gaps_ * 5 <= slots()) {
        return;
    }
    // Every slot is written, but we move on past it only if it is alive. That needs no branch, and
    // a branch here would often be predicted wrongly.
    std::vector<std::uint32_t> kept(size() + 1);
    std::size_t count = 0;
    for (Slot slot = 0; slot < slots(); ++slot) {
        kept[count] = static_cast<std::uint32_t>(slot);
        count += alive(slot) ? 1 : 0;
    }
    kept.pop_back();
    for (std::vector<float>* column : {&x_, &y_, &vx_, &vy_}) {
        keep_only(*column, kept);
    }
    keep_only(flags_, kept);
    keep_only(ids_, kept);
    keep_only(kinds_, kept);
    keep_only(cold_, kept);
    gaps_ = 0;
}

} // namespace tractrix::sim
