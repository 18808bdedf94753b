#include "sim/collision/bullet_broad_phase.hpp"

#include "sim/player/graze.hpp"
#include "sim/terrain/footprint.hpp"
#include "sim/world.hpp"

namespace tractrix::sim {
namespace {

/// Marking a shape's whole bounding box is quick. Finding just the cells that the shape reaches
/// pays only if that rules out many bullets: if there are many, or the box is large.
constexpr std::size_t min_bullets_for_exact_cells = 2000;
constexpr float max_area_marked_whole = 300 * 300;

void mark(BulletBroadPhase& map, const math::Rect& area, std::uint8_t marks) {
    map.bounds = math::enclosing(map.bounds, area);
    map.cells.add(area, marks);
}

/// A box round a long slanting capsule is mostly empty, so it is marked in short pieces.
void mark_sweeper(BulletBroadPhase& map, const math::Capsule& capsule, bool many_bullets) {
    const float length =
        many_bullets ? std::min(glm::distance(capsule.from, capsule.to), field.size.x) : 0;
    const int pieces = 1 + static_cast<int>(length) / CellMarks::cell_size;
    const glm::vec2 step = (capsule.to - capsule.from) / static_cast<float>(pieces);
    for (int i = 0; i < pieces; ++i) {
        const glm::vec2 from = capsule.from + step * static_cast<float>(i);
        mark(map, math::bounds(math::Capsule{from, from + step, capsule.radius + 0.5f}),
             proximity::soft);
    }
}

} // namespace

BulletBroadPhase make_bullet_broad_phase(const World& world) {
    // The ring of cells round the field is marked, so that bullets which leave it are noticed.
    static const CellMarks outside = [] {
        CellMarks cells;
        cells.add_outside(proximity::any | proximity::soft);
        return cells;
    }();
    BulletBroadPhase map{.cells = outside, .bounds = {world.players.front().ship.position}};

    const float reach = world.bullets.reach();
    const bool many_bullets = world.bullets.size() >= min_bullets_for_exact_cells;
    for (const Player& player : world.players) {
        const Ship& ship = player.ship;
        const math::Capsule path{
            .from = ship.previous, .to = ship.position, .radius = kind_of(world, ship).radius};
        const float graze = grazing_matters(world) ? world.tuning.graze.radius : 0;
        mark(map, math::grown(math::bounds(path), reach + graze + 1), proximity::any);
    }
    std::vector<math::Capsule> sweepers;
    for (const Chain& chain : world.chains) {
        for (math::Capsule sweeper : sweepers_of(world, chain)) {
            sweeper.radius += reach;
            mark_sweeper(map, sweepers.emplace_back(sweeper), many_bullets);
        }
    }
    map.sweepers = CapsuleBatch(sweepers);
    for (const Block& block : world.terrain) {
        const float margin = reach + glm::length(block.velocity) + 1;
        const math::Rect box = bounds_of(block);
        if (!many_bullets && box.size.x * box.size.y < max_area_marked_whole) {
            mark(map, math::grown(box, margin), proximity::any);
            continue;
        }
        for (const math::Rect& rect : footprint(block, math::grown(field, margin))) {
            mark(map, math::grown(rect, margin), proximity::any);
        }
    }
    return map;
}

} // namespace tractrix::sim
