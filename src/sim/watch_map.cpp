#include "sim/watch_map.hpp"

#include "sim/world.hpp"

namespace tractrix::sim {
namespace {

using Grid = WatchMap::Grid;

/// A bullet's reach, and a little more than it can be from the centre of its cell.
constexpr float cell_reach = WatchMap::reach + 6;

void mark(WatchMap& map, const math::Capsule& capsule, std::uint8_t bit) {
    Grid::for_each_in(math::grown(math::bounds(capsule), WatchMap::reach + 1), [&](int cell) {
        if (math::touches(math::Circle{Grid::centre_of(cell), cell_reach}, capsule)) {
            map.cells[cell] |= bit;
        }
    });
}

void mark_outside(WatchMap& map) {
    constexpr std::uint8_t everything = watch::always | watch::any | watch::soft;
    std::fill_n(map.cells.begin(), Grid::columns, everything);
    std::fill_n(map.cells.rbegin(), Grid::columns, everything);
    for (int row = 1; row < Grid::rows; ++row) {
        const int first = row * Grid::columns;
        map.cells[first - 1] = map.cells[first] = everything;
    }
}

} // namespace

WatchMap make_watch_map(const World& world) {
    WatchMap map;
    map.cells.fill(watch::always);
    mark_outside(map);

    const Ship& ship = world.ship;
    mark(map, {ship.previous, ship.position, world.tuning.ship.radius}, watch::any);
    for (const math::Capsule& sweeper : sweepers_of(world)) {
        mark(map, sweeper, watch::soft);
    }
    for (const Block& block : world.terrain) {
        const float margin = WatchMap::reach + glm::length(block.velocity) + 1;
        Grid::for_each_in(math::grown(block.rect, margin),
                          [&](int cell) { map.cells[cell] |= watch::any; });
    }
    return map;
}

} // namespace tractrix::sim
