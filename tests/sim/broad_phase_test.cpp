#include "math/angle.hpp"
#include "math/random.hpp"
#include "sim/arena.hpp"
#include "sim/bullets/simd_move.hpp"
#include "sim/collision/capsule_batch.hpp"
#include "sim/collision/rect_grid.hpp"

namespace tractrix::sim {

namespace {

glm::vec2 anywhere(math::Random& random, float margin) {
    const float x = random.between(field.left() - margin, field.right() + margin);
    return {x, random.between(field.top() - margin, field.bottom() + margin)};
}

math::Rect any_rect(math::Random& random) {
    const glm::vec2 centre = anywhere(random, 200);
    const float width = random.between(0, 90);
    return {centre, {width, random.between(0, 90)}};
}

/// What should become of the bullets in a tick, by the plain functions and no broad phase.
struct Fates {
    std::vector<Bullet> survivors;
    int swept = 0;
    bool hit = false;
};

bool swept_by_chain(const World& world, const math::Capsule& path) {
    return glm::distance(path.to, world.players[0].ship.position) > world.tuning.sweep.clearance &&
           std::ranges::any_of(sweepers_of(world, world.chains[0]), [&](const math::Capsule& part) {
               return math::touches(path, part);
           });
}

/// `after` is read only for the ship, the chain and the terrain, which bullets do not move.
Fates by_brute_force(const BulletStore& before, const World& after) {
    const Ship& ship = after.players[0].ship;
    Fates fates;
    for (Bullet bullet : before) {
        const BulletKind& kind = kind_of(after, bullet);
        bullet.position += bullet.velocity;
        const auto path_seen_by = [&](glm::vec2 move) {
            return math::Capsule{bullet.position - bullet.velocity + move, bullet.position,
                                 kind.radius};
        };
        if (std::ranges::any_of(after.terrain, [&](const Block& block) {
                return math::touches(path_seen_by(block.velocity), block.rect);
            })) {
            continue;
        }
        fates.hit =
            fates.hit || math::touches(math::Circle{ship.position, after.tuning.ship.radius},
                                       path_seen_by(ship.position - ship.previous));
        if (kind.soft && swept_by_chain(after, path_seen_by({}))) {
            ++fates.swept;
        } else if (math::contains(math::grown(field, kind.radius + kind.margin), bullet.position)) {
            fates.survivors.push_back(bullet);
        }
    }
    return fates;
}

} // namespace

TEST_CASE("the grid finds every rect that brute force does, and few others") {
    math::Random random(1);
    std::vector<math::Rect> rects;
    SUBCASE("with bits") { rects.resize(64); }
    SUBCASE("with lists") { rects.resize(300); }
    std::ranges::generate(rects, [&] { return any_rect(random); });
    std::vector<RectGrid::Item> items;
    items.reserve(rects.size());
    for (const math::Rect& rect : rects) {
        items.push_back({.index = 2 * static_cast<int>(items.size()), .rect = rect});
    }
    RectGrid grid(items);
    std::size_t offered = 0;
    for (int query = 0; query < 500; ++query) {
        const math::Rect area = any_rect(random);
        std::vector<int> found;
        grid.for_each_around(area, [&](int index) { found.push_back(index); });
        REQUIRE(std::ranges::is_sorted(found));
        offered += found.size();
        for (int i = 0; i < std::ssize(rects); ++i) {
            if (math::touches(rects[i], area)) {
                REQUIRE(std::ranges::binary_search(found, 2 * i));
            }
        }
    }
    CHECK(offered < 500 * rects.size() / 10);
}

TEST_CASE("packed marks are the same as a plain array of them") {
    math::Random random(5);
    CellMarks packed;
    std::vector<unsigned> plain(CellMarks::Grid::count);
    for (int i = 0; i < 60; ++i) {
        math::Rect area = any_rect(random);
        area.size.x *= i % 10 == 0 ? 12 : 1;
        const unsigned marks = random.whole(1, 2);
        packed.add(area, marks);
        CellMarks::Grid::for_each_in(area, [&](int cell) { plain[cell] |= marks; });
    }
    std::vector<unsigned> unpacked(plain.size());
    for (int cell = 0; cell < CellMarks::Grid::count; ++cell) {
        const glm::vec2 centre = CellMarks::Grid::centre_of(cell);
        unpacked[cell] = packed.at(CellMarks::cell_of(centre.x, centre.y));
    }
    CHECK(unpacked == plain);
    CHECK(std::ranges::count(plain, 0) > CellMarks::Grid::count / 4);
}

TEST_CASE("the widest vector instructions give the same bits as the plainest") {
    static constexpr std::size_t count = 1003;
    const auto moved_by = [](auto loop) {
        math::Random random(3);
        std::vector<float> numbers(4 * count);
        std::ranges::generate(numbers, [&] { return random.between(-100, 600); });
        std::vector<std::uint8_t> flags(count);
        std::ranges::generate(flags, [&] {
            return std::array<std::uint8_t, 4>{0, 1, 3, 7}.at(random.whole(0, 3));
        });
        BulletBroadPhase map{.bounds = {{300, 300}, {200, 200}}};
        for (int i = 0; i < 100; ++i) {
            const math::Rect area = any_rect(random);
            map.cells.add(area, random.whole(1, 3));
        }
        std::vector<std::uint16_t> selected(count + 8);
        selected.resize(loop({numbers.data(), &numbers[count], &numbers[2 * count],
                              &numbers[3 * count], flags.data(), count},
                             map, selected.data()));
        CHECK(selected.size() > count / 4);
        return std::pair(numbers, selected);
    };
    CHECK(moved_by(move_and_select) == moved_by(move_and_select_plainly));
}

TEST_CASE("a batch of capsules says that a point may be in it whenever it is, and seldom else") {
    math::Random random(4);
    int false_alarms = 0;
    for (int count = 1; count < 20; ++count) {
        std::vector<math::Capsule> capsules;
        while (std::ssize(capsules) < count) {
            const glm::vec2 from = anywhere(random, 0);
            capsules.push_back({from, capsules.size() == 1 ? from : anywhere(random, 0), 8});
        }
        const CapsuleBatch batch(capsules);
        for (int i = 0; i < 500; ++i) {
            const math::Circle circle{anywhere(random, 0), 0};
            const bool touches = std::ranges::any_of(
                capsules, [&](const math::Capsule& one) { return math::touches(circle, one); });
            REQUIRE((batch.may_contain(circle.centre) || !touches));
            false_alarms += batch.may_contain(circle.centre) && !touches ? 1 : 0;
        }
    }
    CHECK(false_alarms < 50);
}

TEST_CASE_FIXTURE(Arena, "the fast bullet loop gives the same results as the plain functions") {
    math::Random random(2);
    for (const float radius : {0.0f, 3.0f, 6.0f, 25.0f}) {
        add_kind({.radius = radius, .soft = false, .margin = 0});
        add_kind({.radius = radius, .soft = true, .margin = 40});
    }
    add_block({{800, 100}, {120, 3}}, {-1, 0.5f});
    add_block({{100, 500}, {50, 50}}, {2, 0});

    std::size_t crowd = 0;
    SUBCASE("with few bullets, for which whole boxes are marked") { crowd = 1500; }
    SUBCASE("with many") { crowd = 2100; }
    int hits = 0;
    Input input;
    for (int i = 0; i < 300; ++i) {
        while (world.bullets.size() < crowd) {
            const glm::vec2 from = anywhere(random, 30);
            const float heading = random.between(-math::pi, math::pi);
            const float speed = random.between(0, i % 10 == 0 ? 60 : 7);
            fire(world, from, {.kind = random.whole(0, 7), .heading = heading, .speed = speed});
        }
        if (i % 25 == 0) {
            input = {static_cast<std::uint8_t>(1 << random.whole(0, 3))};
        }
        const BulletStore before = world.bullets;
        world.players[0].ship.state = ShipState::flying;
        world.score.swept = 0;
        begin_tick(world);
        tick(world, input);

        const Fates fates = by_brute_force(before, world);
        REQUIRE(world.score.swept == fates.swept);
        REQUIRE((world.players[0].ship.state == ShipState::hit) == fates.hit);
        REQUIRE(std::ranges::equal(world.bullets, fates.survivors,
                                   [](const Bullet& a, const Bullet& b) {
                                       return a.id == b.id && a.position == b.position;
                                   }));
        hits += fates.hit ? 1 : 0;
    }
    CHECK(hits > 10);
    CHECK(hits < 290);
    CHECK(world.score.points > 0);
}

} // namespace tractrix::sim
