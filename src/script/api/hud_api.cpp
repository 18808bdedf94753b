// The Lua function `hud`, and the methods with which a HUD function draws. It is an immediate-mode
// interface: the function is called in every tick and draws everything afresh, so there are no
// widgets to keep up to date. The methods only add to a list in the World's scene, which the view
// draws.

#include "script/api/api.hpp"
#include "script/runtime/limits.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <tuple>

namespace tractrix::script {
namespace {

using Shape = sim::HudItem::Shape;

void add_hud(Call& call) {
    const Reference function = call.arg(1, "the HUD's function").function().function_reference();
    const bool skippable = call.arg(2, "how to run it").table({"skippable"})["skippable"].flag();
    ScriptState& state = call.context().state;
    const sim::Id task = push_idle_task(call, state.tasks.current_owner());
    state.huds.push_back(
        {.task = task, .function = function, .pack = call.running_pack(), .skippable = skippable});
}

/// Adds an item at the point in arguments 2 and 3, with the colour and opacity that `how` gives.
sim::HudItem& add_item(const Call& call, Shape shape, const Table& how) {
    std::ignore = self_of(call, HandleType::hud);
    if (!call.context().state.drawing_hud) {
        raise_error("a HUD is drawn only within the function that was given to hud()");
    }
    std::vector<sim::HudItem>& items = call.world().scene.hud;
    check_limit(items.size(), max_hud_items, "things on the HUD");
    const Value colour = how[shape == Shape::sprite ? "tint" : "colour"];
    return items.emplace_back(sim::HudItem{
        .shape = shape,
        .at = {call.arg(2, "x").coordinate(), call.arg(3, "y").coordinate()},
        .colour = colour ? colour.colour() : 0xffffff,
        .opacity = static_cast<float>(std::clamp(how["opacity"].or_default(1).real(), 0.0, 1.0))});
}

/// Filling pixels takes time too, so a HUD may cover the screen only about twenty times over.
void charge_for_area(const Call& call, float width, float height) {
    call.charge(std::min(width * height, sim::field.size.x * sim::field.size.y));
}

glm::vec2 size_argument(const Call& call) {
    const glm::vec2 size{call.arg(4, "the width").length(), call.arg(5, "the height").length()};
    charge_for_area(call, size.x, size.y);
    return size;
}

void hud_text(Call& call) {
    const Table how =
        call.arg(5, "how to draw it")
            .table({"size", "colour", "opacity", "align", "font", "width", "capitals", "spaced"});
    sim::HudItem& item = add_item(call, Shape::text, how);
    if (call.arg_count() >= 4 && lua_type(call.thread(), 4) == LUA_TNUMBER) {
        lua_tostring(call.thread(), 4); // This turns the argument itself into a string.
    }
    item.text = call.arg(4, "the text").text();
    item.size = how["size"].or_default(16).number(4, 200);
    item.max_width = how["width"].or_default(0).number(0, 2000);
    item.capitals = how["capitals"].flag();
    item.spaced = how["spaced"].flag();
    charge_for_area(call, item.size * static_cast<float>(item.text.size()), item.size);
    if (const Value font = how["font"]) {
        std::vector<std::string> names = content::names_of(call.context().packs.fonts);
        names.insert(names.end(), {"display", "mono"});
        item.font = names[font.asset("font", names)];
    }
    if (const Value align = how["align"]) {
        // "center" is accepted too, since half the world spells it so.
        const int choice = align.choice("alignment", {"left", "centre", "right", "center"});
        item.align = static_cast<sim::HudItem::Align>(choice == 3 ? 1 : choice);
    }
}

void hud_sprite(Call& call) {
    const Table how =
        call.arg(5, "how to draw it").table({"scale", "angle", "frame", "tint", "opacity"});
    sim::HudItem& item = add_item(call, Shape::sprite, how);
    item.text = look_named(call, call.arg(4, "the look"));
    item.size = how["scale"].or_default(1).number(0, 16);
    charge_for_area(call, 32 * item.size,
                    32 * item.size); // Play may not depend on an image's size.
    item.value = how["angle"].or_default(0).angle();
    item.frame = how["frame"].or_default(0).integer(0, 1'000'000) - 1;
}

void hud_rect(Call& call) {
    add_item(call, Shape::rect, call.arg(6, "how to draw it").table({"colour", "opacity"})).extent =
        size_argument(call);
}

void hud_bar(Call& call) {
    sim::HudItem& item =
        add_item(call, Shape::bar, call.arg(7, "how to draw it").table({"colour", "opacity"}));
    item.extent = size_argument(call);
    item.value = static_cast<float>(std::clamp(call.arg(6, "how full it is").real(), 0.0, 1.0));
}

void hud_line(Call& call) {
    const Table how = call.arg(6, "how to draw it").table({"width", "colour", "opacity"});
    sim::HudItem& item = add_item(call, Shape::line, how);
    item.extent = glm::vec2{call.arg(4, "x").coordinate(), call.arg(5, "y").coordinate()} - item.at;
    item.size = how["width"].or_default(1).number(0, 200);
    charge_for_area(call, glm::length(item.extent), item.size);
}

/// A line through many points, which is far quicker than a call for each piece.
void hud_path(Call& call) {
    const Table how =
        call.arg(5, "how to draw it").table({"width", "colour", "opacity", "scale", "count"});
    sim::HudItem piece = add_item(call, Shape::line, how);
    std::vector<sim::HudItem>& items = call.world().scene.hud;
    items.pop_back();
    piece.size = how["width"].or_default(1).number(0, 200);
    const glm::vec2 origin = piece.at;
    const float scale = how["scale"].or_default(1).number(0, 2000);
    const int count = how["count"].or_default(max_hud_items).integer(0, max_hud_items);

    const std::vector<glm::vec2> points = read_points(call.arg(4, "the points"), max_hud_items);
    call.charge(8 * static_cast<double>(points.size()));
    for (int i = 1; i < std::min(count, static_cast<int>(points.size())); ++i) {
        check_limit(items.size(), max_hud_items, "things on the HUD");
        piece.at = origin + points[i - 1] * scale;
        piece.extent = (points[i] - points[i - 1]) * scale;
        charge_for_area(call, glm::length(piece.extent), piece.size);
        items.push_back(piece);
    }
}

void hud_circle(Call& call) {
    const Table how = call.arg(5, "how to draw it").table({"width", "colour", "opacity"});
    sim::HudItem& item = add_item(call, Shape::circle, how);
    item.size = call.arg(4, "the radius").number(0, 2000);
    item.value = how["width"].or_default(0).number(0, 200);
    charge_for_area(call, 3 * item.size, item.value > 0 ? 2 * item.value : item.size);
}

} // namespace

void add_hud_api(Api& api) {
    api.add_globals({{"hud", add_hud}}, Effect::schedule);
    api.add_methods(HandleType::hud,
                    {{"text", hud_text},
                     {"sprite", hud_sprite},
                     {"rect", hud_rect},
                     {"bar", hud_bar},
                     {"line", hud_line},
                     {"path", hud_path},
                     {"circle", hud_circle}},
                    Effect::none);
}

} // namespace tractrix::script
