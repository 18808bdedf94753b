// Storage for up to a quarter of a million enemy bullets. It is a structure of arrays (SoA): all
// the x values lie together, then all the y values, and so on, so that one SIMD instruction can
// move several bullets. Removing a bullet only leaves a gap, and the gaps are closed in one pass
// when there are many.
#pragma once

#include "sim/bullets/bullet.hpp"
#include "sim/collision/bullet_broad_phase.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace tractrix::sim {

/// Bullets are in order of id. Reading one gives a copy; to change it, `put` the copy back.
class BulletStore {
public:
    /// An index into the arrays, which may be that of a gap. It is valid until the tick ends.
    using Slot = std::size_t;

    static constexpr std::size_t bytes_per_slot = 49; ///< In all the arrays together.

    /// Goes through the bullets, skipping the gaps.
    class Iterator {
    public:
        using value_type = Bullet;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const BulletStore& store, Slot slot) : store_(&store), slot_(slot) {
            while (slot_ < store.slots() && !store.alive(slot_)) {
                ++slot_;
            }
        }

        Bullet operator*() const { return store_->at(slot_); }
        Iterator& operator++() { return *this = {*store_, slot_ + 1}; }
        Iterator operator++(int) { return std::exchange(*this, {*store_, slot_ + 1}); }
        bool operator==(const Iterator&) const = default;

    private:
        const BulletStore* store_ = nullptr;
        Slot slot_ = 0;
    };

    [[nodiscard]] Iterator begin() const { return {*this, 0}; }
    [[nodiscard]] Iterator end() const { return {*this, slots()}; }
    [[nodiscard]] std::size_t size() const { return slots() - gaps_; }
    [[nodiscard]] bool empty() const { return size() == 0; }

    [[nodiscard]] Slot slots() const { return flags_.size(); }
    [[nodiscard]] bool alive(Slot slot) const { return flags_[slot] != 0; }
    [[nodiscard]] Id id(Slot slot) const { return ids_[slot]; }
    [[nodiscard]] glm::vec2 position(Slot slot) const { return {x_[slot], y_[slot]}; }
    [[nodiscard]] glm::vec2 velocity(Slot slot) const { return {vx_[slot], vy_[slot]}; }
    [[nodiscard]] int kind(Slot slot) const { return kinds_[slot]; }

    [[nodiscard]] Bullet at(Slot slot) const {
        const ColdData& cold = cold_[slot];
        return {.id = ids_[slot],
                .kind = kind(slot),
                .position = position(slot),
                .velocity = velocity(slot),
                .heading = cold.heading,
                .speed = cold.speed,
                .drift = cold.drift,
                .age = clock_ - cold.born,
                .bounces = cold.bounces,
                .grazed = cold.grazed};
    }

    /// The first slot whose id is at least `id`.
    [[nodiscard]] Slot first_from(Id id) const;
    [[nodiscard]] std::optional<Slot> find(Id id) const;

    /// The bullet's id must be higher than any before it.
    void add(const Bullet& bullet, const BulletKind& kind);
    void put(Slot slot, const Bullet& bullet, const BulletKind& kind);

    /// A quicker `put`, for a bullet of that radius that changes only its course. It does nothing,
    /// and returns false, if that would take the bullet beyond `reach()`.
    bool try_steer(Slot slot, float heading, float speed, glm::vec2 drift, glm::vec2 velocity,
                   float radius) {
        const float room = reach_ - radius;
        if (room < 0 || velocity.x * velocity.x + velocity.y * velocity.y > room * room) {
            return false;
        }
        vx_[slot] = velocity.x;
        vy_[slot] = velocity.y;
        cold_[slot].heading = heading;
        cold_[slot].speed = speed;
        cold_[slot].drift = drift;
        return true;
    }

    void remove(Slot slot);
    void remove_all();

    /// The bullets that have a delay or steps still to come.
    [[nodiscard]] std::vector<Slot> steered() const;

    /// An upper bound on any bullet's radius plus its move, apart from those that are flagged
    /// `proximity::always`. The broad phase marks cells this far round everything.
    [[nodiscard]] float reach() const { return reach_; }

    /// A quick test to make before an exact one. If it is false, the slot is a gap or the bullet
    /// has not touched `area` in this tick. It has no branch for the processor to predict wrongly.
    [[nodiscard]] bool may_reach(Slot slot, const math::Rect& area) const {
        const float gap = std::max(std::abs(x_[slot] - area.centre.x) - area.size.x / 2,
                                   std::abs(y_[slot] - area.centre.y) - area.size.y / 2);
        return (flags_[slot] & (gap <= reach_ + 1 ? proximity::any : proximity::always)) != 0;
    }

    /// Adds each bullet's velocity to its position, and a tick to its age.
    /// Returns the slots of the collision candidates.
    std::vector<Slot> move(const BulletBroadPhase& map);

    /// Closes the gaps, if there are enough of them to be worth it.
    void compact();

private:
    /// Fields that a bullet flying straight never reads. Keeping them apart from the ones that it
    /// does read leaves more room in the cache, which is called hot/cold splitting.
    struct ColdData {
        float heading = 0;
        float speed = 0;
        glm::vec2 drift{};
        int born = 0; ///< The value of `clock_` when its age was 0.
        std::uint8_t bounces = 0;
        bool grazed = false;
    };

    std::vector<float> x_;
    std::vector<float> y_;
    std::vector<float> vx_;
    std::vector<float> vy_;
    std::vector<std::uint8_t> flags_; ///< The `proximity` bits and one for "steered"; 0 for a gap.
    std::vector<Id> ids_;
    std::vector<int> kinds_;
    std::vector<ColdData> cold_;
    std::size_t gaps_ = 0;
    std::size_t steered_ = 0;
    float reach_ = 0;
    int clock_ = 0;
};

} // namespace tractrix::sim
