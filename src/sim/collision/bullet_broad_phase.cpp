#include "sim/collision/bullet_broad_phase.hpp"

#include "sim/player/graze.hpp"
#include "sim/terrain/footprint.hpp"
#include "sim/world.hpp"

#include <span>

namespace tractrix::sim {
namespace {

using Grid = BulletBroadPhase::Grid;

/// Marking a shape's whole bounding box is quick. Finding just the cells that the shape reaches
/// pays only if that rules out many bullets: if there are many, or the box is large.
constexpr std::size_t min_bullets_for_exact_cells = 2000;
constexpr float max_area_marked_whole = 300 * 300;

/// Calls `mark(first_cell, count)` for each row of the cells that the area reaches into.
template <class MarkRow>
void mark_rows(BulletBroadPhase& map, const math::Rect& area, MarkRow mark) {
    map.bounds = math::enclosing(map.bounds, area);
    const int first_column = Grid::column_of(area.left());
    const int columns = Grid::column_of(area.right()) - first_column + 1;
    const int last_row = Grid::row_of(area.bottom());
    for (int row = Grid::row_of(area.top()); row <= last_row; ++row) {
        mark(row * Grid::columns + first_column, columns);
    }
}

/// Makes every bullet in the area a candidate.
void mark_area(BulletBroadPhase& map, const math::Rect& area) {
    mark_rows(map, area, [&](int first, int count) {
        std::fill_n(&map.cells[first], count, proximity::always | proximity::any);
    });
}

/// Has the soft bullets in the area tested against `map.sweepers`.
void mark_for_soft(BulletBroadPhase& map, const math::Rect& area) {
    mark_rows(map, area, [&](int first, int count) {
        for (std::uint8_t& cell : std::span(map.cells).subspan(first, count)) {
            cell |= proximity::soft;
        }
    });
}

/// A box round a long slanting capsule is mostly empty, so it is marked in short pieces.
void mark_sweeper(BulletBroadPhase& map, const math::Capsule& capsule, bool many_bullets) {
    const int pieces = many_bullets
                           ? 1 + static_cast<int>(std::min(glm::distance(capsule.from, capsule.to),
                                                           field.size.x)) /
                                     8
                           : 1;
    const glm::vec2 step = (capsule.to - capsule.from) / static_cast<float>(pieces);
    for (int i = 0; i < pieces; ++i) {
        const glm::vec2 from = capsule.from + step * static_cast<float>(i);
        mark_for_soft(map, math::bounds(math::Capsule{from, from + step, capsule.radius + 0.5f}));
    }
}

/// Marks the ring of cells round the field, so that bullets which leave it are noticed.
void mark_outside(BulletBroadPhase& map) {
    constexpr std::uint8_t everything = proximity::always | proximity::any | proximity::soft;
    std::fill_n(map.cells.begin(), Grid::columns, everything);
    std::fill_n(map.cells.rbegin(), Grid::columns, everything);
    for (int row = 1; row < Grid::rows; ++row) {
        const int first = row * Grid::columns;
        map.cells[first - 1] = map.cells[first] = everything;
    }
}

} // namespace

BulletBroadPhase make_bullet_broad_phase(const World& world) {
    BulletBroadPhase map{.bounds = {world.players.front().ship.position}};
    map.cells.fill(proximity::always);

    const float reach = world.bullets.reach();
    const bool many_bullets = world.bullets.size() >= min_bullets_for_exact_cells;
    for (const Player& player : world.players) {
        const Ship& ship = player.ship;
        const math::Capsule path{
            .from = ship.previous, .to = ship.position, .radius = kind_of(world, ship).radius};
        const float graze = grazing_matters(world) ? world.tuning.graze.radius : 0;
        mark_area(map, math::grown(math::bounds(path), reach + graze + 1));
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
            mark_area(map, math::grown(box, margin));
            continue;
        }
        for (const math::Rect& rect : footprint(block, math::grown(field, margin))) {
            mark_area(map, math::grown(rect, margin));
        }
    }
    mark_outside(map);
    return map;
}

} // namespace tractrix::sim
