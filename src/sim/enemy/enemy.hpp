// Enemies: their kinds, spawning, damage and death. An enemy may be a part of another, and then its
// position is measured from that parent, as in a scene graph. Scripts decide what enemies do; this
// is only what they are.
#pragma once

#include "math/rect.hpp"
#include "sim/enemy/motion.hpp"
#include "sim/id.hpp"
#include "sim/scene.hpp"

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace tractrix::sim {

struct World;

struct EnemyKind {
    std::string name;
    std::string look; ///< Empty if it is not drawn.
    float scale = 1;
    std::uint32_t tint = 0xffffff;
    float opacity = 1;
    float hp = 1;
    float radius = 0;              ///< The collider is a circle, unless it has a `size`.
    std::optional<glm::vec2> size; ///< Makes the collider a rect.
    int points = 0;
    std::optional<int> drop; ///< Index into `World::pickup_kinds`.
    bool ghost = false;      ///< Collides with nothing: a pivot, or an ornament.
    bool boss = false;       ///< Can be hurt only during a phase, and stays when off screen.
    bool relay = false;      ///< A part that passes its damage on to its parent.
    bool behind = false;     ///< Drawn under the other enemies.
    bool tether = false;     ///< Drawn with a rod to its parent.
};

/// One timed part of a boss fight. The boss's `hp` is the phase's.
struct Phase {
    Id id = no_id;
    std::string name;
    int number = 1; ///< From 1 to `count`.
    int count = 1;
    float hp = 1; ///< What the boss has when the phase begins.
    int ticks = 0;
    int ticks_left = 0;
    int bonus = 0;
    bool flawless = true; ///< No ship lost and no bomb dropped, so the bonus is still on.
};

struct Enemy {
    Id id = no_id;
    int kind = 0; ///< Index into `World::enemy_kinds`.
    glm::vec2 position{};
    glm::vec2 previous{};
    Id parent = no_id;     ///< A part moves with its parent, and dies with it.
    Id first_part = no_id; ///< The ids of its own parts are all from this one to `last_part`.
    Id last_part = no_id;
    glm::vec2 local{}; ///< Measured from the parent; with no parent, the same as `position`.
    Motion motion;
    float facing = 0;
    bool faces_motion = true; ///< Until a script sets `facing` or `spin` itself.
    float spin = 0;           ///< Added to `facing` in each tick.
    float hp = 1;
    bool armoured = false; ///< Stops shots but takes no damage.
    int age = 0;
    bool entered = false; ///< Has been on screen.
    std::optional<Phase> phase;
    Id phase_owner = no_id; ///< The boss phase that spawned it, and that it ends with.
    Appearance appearance;
    bool alive = true;
};

/// What dealt some damage, which decides what a kill earns.
enum class DamageSource : std::uint8_t {
    weapon,
    volley,
    script, ///< Earns no points and drops nothing.
};

inline constexpr std::size_t max_enemies = 5'000;

/// `at` is measured from the parent, if there is one. The reference is valid until the next spawn.
Enemy& spawn_enemy(World& world, int kind, glm::vec2 at, Id parent = no_id);

/// Puts the enemy at `local` at once, with no move to interpolate.
void place_enemy(const World& world, Enemy& enemy, glm::vec2 local);

/// The enemy's bounding box: its rect, or the square round its circle.
[[nodiscard]] math::Rect bounds_of(const World& world, const Enemy& enemy);

[[nodiscard]] bool on_screen(const World& world, const Enemy& enemy);
[[nodiscard]] bool can_be_hurt(const World& world, const Enemy& enemy);

/// For fairness, no enemy fires from off screen, and no small one fires from right beside a ship.
[[nodiscard]] bool may_fire(const World& world, const Enemy& enemy, glm::vec2 muzzle);

void move_enemies(World& world);
void hurt_enemy(World& world, Enemy& enemy, float damage, DamageSource source,
                PlayerIndex player = 0);

/// A player's blow at `at`. It hurts the enemy if it can be hurt, and is deflected otherwise.
/// `enemy` is null if the blow met terrain.
void strike(World& world, PlayerIndex player, Enemy* enemy, glm::vec2 at, float damage,
            DamageSource source);

/// The enemy and its parts explode.
void destroy_enemy(World& world, Enemy& enemy, DamageSource source, PlayerIndex player = 0);

/// The enemy and its parts are gone, with no explosion.
void dismiss_enemy(World& world, Enemy& enemy);

} // namespace tractrix::sim
