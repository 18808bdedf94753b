#include "sim/collision/bullet_broad_phase.hpp"

#include "sim/player/graze.hpp"
#include "sim/terrain/footprint.hpp"
#include "sim/world.hpp"

namespace tractrix::sim {
namespace {

using Grid = BulletBroadPhase::Grid;

constexpr int cell_size = BulletBroadPhase::cell_size;
/// No point of a cell is this far from its centre.
constexpr float cell_radius = 6;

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

/// Makes a soft bullet a candidate in every cell where it could be within `reach` of the capsule.
void mark_capsule(BulletBroadPhase& map, const math::Capsule& capsule, float reach) {
    mark_rows(map, math::grown(math::bounds(capsule), reach + 1), [&](int first, int count) {
        const glm::vec2 start = Grid::centre_of(first);
        for (int i = 0; i < count; ++i) {
            const glm::vec2 centre{start.x + static_cast<float>(i * cell_size), start.y};
            const bool near = math::touches(math::Circle{centre, reach + cell_radius}, capsule);
            map.cells[first + i] |= near ? proximity::soft : 0;
        }
    });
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
    for (const Chain& chain : world.chains) {
        for (const math::Capsule& sweeper : sweepers_of(world, chain)) {
            if (many_bullets) {
                mark_capsule(map, sweeper, reach);
            } else {
                mark_area(map, math::grown(math::bounds(sweeper), reach + 1));
            }
        }
    }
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
