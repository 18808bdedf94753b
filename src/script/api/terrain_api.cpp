// The Lua API for terrain and scrolling: `block`, `scroll`, `scroll_towards`, `camera` and
// `e:anchor`. Maps are in map_api.cpp.

#include "math/camera.hpp"
#include "script/api/api.hpp"
#include "script/runtime/limits.hpp"
#include "sim/terrain/scenery.hpp"

namespace tractrix::script {

namespace {

constexpr float max_block_side = 20'000;

std::optional<std::uint32_t> read_block_colour(Value value) {
    return value ? std::optional(value.colour()) : std::nullopt;
}

sim::Outline read_outline(const Call& call, Value points) {
    sim::Outline outline = read_points(points);
    // Both the test for crossing and ear clipping compare each corner with every other.
    call.charge(4.0 * static_cast<double>(outline.size() * outline.size()));
    if (math::crosses_itself(outline)) {
        raise_error("the outline crosses itself; list the points in order round its edge");
    }
    if (math::signed_area(outline) == 0) {
        raise_error("a polygon needs at least three points that are not all on one line");
    }
    return outline;
}

/// A block with a look has no fill and no edge, unless it is given them.
std::shared_ptr<const sim::Scenery> read_scenery(const Call& call, const Table& spec,
                                                 const sim::Outline& outline) {
    const std::optional<std::uint32_t> fill = read_block_colour(spec["colour"]);
    const std::optional<std::uint32_t> edge = read_block_colour(spec["edge"]);
    const bool plain = !spec["look"];
    sim::Scenery scenery;
    sim::FilledPolygon polygon{.outline = outline,
                               .fill = fill.value_or(sim::default_fill),
                               .edge = edge || fill || !plain ? edge : sim::default_edge};
    if (fill || plain) {
        polygon.triangles = math::triangulate(outline);
    }
    scenery.layers.push_back({sim::make_figures({std::move(polygon)})});

    if (!plain) {
        const std::vector<content::Look>& looks = call.context().packs.looks;
        const content::Look& look = looks[spec["look"].asset("look", content::names_of(looks))];
        // A polygon's look keeps its own size, and a rect's is stretched to fit.
        const glm::vec2 size = spec["points"] ? look.size : math::bounds(outline).size;
        scenery.looks.push_back(look.name);
        scenery.tiles.push_back({.size = size});
        scenery.layers.push_back({sim::make_figures({sim::Picture{.rect = {.size = size}}})});
    }
    return std::make_shared<const sim::Scenery>(std::move(scenery));
}

void add_block(Call& call) {
    sim::World& world = call.world();
    const Value argument = call.arg(1, "the block");
    const Table spec = calling_pack(call).api == 1
                           ? argument.table({"x", "y", "width", "height", "vx", "vy"})
                           : argument.table({"x", "y", "width", "height", "vx", "vy", "points",
                                             "anchored", "look", "colour", "edge"});
    sim::Block block;
    if (spec["points"]) {
        if (spec["width"] || spec["height"]) {
            raise_error("a block is a polygon or a rect; give points, or width and height");
        }
        const sim::Outline outline = read_outline(call, spec["points"]);
        block.rect.centre = spec.point("x", "y");
        block.shape = std::make_shared<const sim::Shape>(std::vector<sim::Outline>{outline});
        block.scenery = read_scenery(call, spec, outline);
    } else {
        block.rect = {.centre = {spec["x"].coordinate(), spec["y"].coordinate()},
                      .size = {spec["width"].number(1, max_block_side),
                               spec["height"].number(1, max_block_side)}};
        if (spec["look"] || spec["colour"] || spec["edge"]) {
            block.scenery = read_scenery(call, spec, sim::outline_of({.size = block.rect.size}));
        }
    }
    if (spec["anchored"].flag()) {
        block.anchor = sim::anchor_at(world.camera, block.rect.centre, spec.velocity());
    } else {
        block.velocity = spec.velocity();
    }
    check_limit(world.terrain.size(), sim::max_blocks, "blocks");
    block.id = sim::new_id(world);
    world.terrain.push_back(std::move(block));
    push_entity_result(call, HandleType::block, world.terrain.back().id);
}

sim::Block* self_block(const Call& call) {
    return sim::find(call.world().terrain, self_of(call, HandleType::block).id);
}

void move_block(Call& call) {
    if (sim::Block* block = self_block(call)) {
        (block->anchor ? block->anchor->velocity : block->velocity) =
            call.arg(2, "the motion").table({"vx", "vy"}).velocity();
    }
}

void remove_block(Call& call) {
    if (sim::Block* block = self_block(call)) {
        block->alive = false;
    }
}

void scroll_camera(Call& call) {
    const Table spec = call.arg(1, "the scrolling").table({"vx", "vy", "ticks"});
    const int ticks = spec["ticks"].or_default(0).ticks();
    sim::scroll(call.world().camera, spec.velocity(), ticks, call.world().tick);
    call.push_result(ticks);
}

void scroll_towards(Call& call) {
    const glm::vec2 target{call.arg(1, "x").coordinate(), call.arg(2, "y").coordinate()};
    const Table spec = call.arg(3, "how to follow").table({"width", "height", "pull"});
    const glm::vec2 dead_zone{spec["width"].or_default(0).number(0, max_block_side),
                              spec["height"].or_default(0).number(0, max_block_side)};
    const float pull = spec["pull"].or_default(0.1).number(0, 1);
    // Measured from the middle of the field, the camera's next position is also its velocity.
    const glm::vec2 velocity = math::follow({0, 0}, target - sim::field.centre, dead_zone, pull);
    sim::scroll(call.world().camera, glm::clamp(velocity, -max_speed, max_speed), 0,
                call.world().tick);
}

void get_camera(Call& call) {
    const sim::Camera& camera = call.world().camera;
    call.push_result(camera.position.x);
    call.push_result(camera.position.y);
    call.push_result(camera.velocity.x);
    call.push_result(camera.velocity.y);
}

void anchor_enemy(Call& call) {
    sim::Enemy* enemy = self_enemy(call);
    const glm::vec2 velocity = call.arg(2, "the motion").table({"vx", "vy"}).velocity();
    if (enemy) {
        enemy->motion = sim::anchor_at(call.world().camera, enemy->position, velocity);
    }
}

} // namespace

void add_terrain_api(Api& api) {
    api.add_globals(
        {{"block", add_block}, {"scroll", scroll_camera}, {"scroll_towards", scroll_towards}});
    api.add_globals({{"camera", get_camera}}, Effect::none);
    api.add_methods(HandleType::block, {{"move", move_block}, {"remove", remove_block}});
    api.add_methods(HandleType::enemy, {{"anchor", anchor_enemy}});
}

} // namespace tractrix::script
