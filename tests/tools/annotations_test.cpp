#include "script/script.hpp"
#include "support/reference.hpp"
#include "support/scripted.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <iterator>
#include <set>

namespace tractrix::test {
namespace {

using Words = std::set<std::string>;

std::string annotations() {
    std::string text;
    for (const auto& file :
         std::filesystem::directory_iterator(assets_dir() / "template/.lua-api")) {
        text += contents_of(file.path());
    }
    return text;
}

Words words_in(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }, ' ');
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// All that the annotations declare, named as `Script::names` does: "wait", "Enemy.fire".
Words annotated_names() {
    Words names;
    std::string type;
    std::istringstream text(annotations());
    for (std::string line; std::getline(text, line);) {
        std::string first;
        std::string second;
        std::istringstream(line) >> first >> second;
        std::string name = second.substr(0, second.find_first_of("?("));
        std::ranges::replace(name, ':', '.');
        if (first == "---@class") {
            type = name + ".";
        } else if (first == "---@field") {
            names.insert(type + name);
        } else if (first == "function" || (second == "=" && line.starts_with(first))) {
            names.insert(second == "=" ? first : name);
        }
    }
    return names;
}

/// A table of options: its class, its heading in docs/lua.md, and a call that passes it `T`.
struct OptionTable {
    std::string type;
    std::string heading;
    std::string call;
};

const std::vector<OptionTable> option_tables{
    {"EnemySpec", "EnemyKind", "enemy(T)"},
    {"BossSpec", "EnemyKind", "boss(T)"},
    {"PhaseSpec", "EnemyKind", "boss { name = 'b', phases = { T } }"},
    {"MoveSpec", "Enemy", "e:move(T)"},
    {"WaveSpec", "Enemy", "e:wave(T)"},
    {"OrbitSpec", "Enemy", "e:orbit(T)"},
    {"LissajousSpec", "Enemy", "e:lissajous(T)"},
    {"MoveToSpec", "Enemy", "e:move_to(T)"},
    {"SplineSpec", "Enemy", "e:spline(T)"},
    {"ChaseSpec", "Enemy", "e:chase(T)"},
    {"FollowSpec", "Enemy", "e:follow(T)"},
    {"FireSpec", "Enemy", "e:fire(bullet {}, T)"},
    {"PatternSpec", "Enemy", "e:pattern('a.xml', T)"},
    {"BulletSpec", "BulletKind", "bullet(T)"},
    {"StepSpec", "BulletKind", "bullet { steps = { T } }"},
    {"SplitSpec", "BulletKind", "bullet { steps = { { split = T } } }"},
    {"ChangeSpec", "Group", "e:fire(bullet {}):set(T)"},
    {"LaserSpec", "Laser", "e:laser(T)"},
    {"BlockSpec", "Block", "block(T)"},
    {"ScrollSpec", "Scrolling", "scroll(T)"},
    {"ScrollTowardsSpec", "Scrolling", "scroll_towards(0, 0, T)"},
    {"PlaceSpec", "Map", "map('a.tmx', T)"},
    {"ShipSpec", "ShipKind", "player_ship(T)"},
    {"ChainSpec", "ShipKind", "player_ship { id = 's', chain = T }"},
    {"ShotSpec", "ShotKind", "shot(T)"},
    {"PickupSpec", "PickupKind", "pickup_kind(T)"},
    {"ShootSpec", "Ship", "ship:shoot(shot {}, T)"},
    {"LaunchSpec", "Ship", "ship:launch(T)"},
    {"AreaSpec", "Ship", "ship:sweep(T)"},
    {"TextSpec", "Hud", "hud(function(h) h:text(0, 0, '', T) end); wait()"},
    {"FillSpec", "Hud", "hud(function(h) h:rect(0, 0, 1, 1, T) end); wait()"},
    {"StrokeSpec", "Hud", "hud(function(h) h:line(0, 0, 1, 1, T) end); wait()"},
    {"PathSpec", "Hud", "hud(function(h) h:path(0, 0, {}, T) end); wait()"},
    {"SpriteSpec", "Hud", "hud(function(h) h:sprite(0, 0, 'orb', T) end); wait()"},
    {"SpeakerSpec", "Dialogue and choices", "say('', T)"},
    {"DriftSpec", "Block", "block { x = 1, y = 1, width = 1, height = 1 }:move(T)"},
};

/// A binding lists its keys when it is given one that is like none of them.
Words keys_accepted_by(const std::string& call) {
    const std::string message = outcome_with_api_2(
        "local e, T = enemy { name = 'e' }(800, 100), { qqqqqqqq = 1 }; " + call);
    const std::string lead = "use one of: ";
    REQUIRE_MESSAGE(message.find(lead) != std::string::npos, message);
    return words_in(message.substr(message.find(lead) + lead.size()));
}

} // namespace

TEST_CASE("the annotations declare every name of the API, and no other") {
    const auto pack = newest_pack_of({"section('a', function() end)"});
    sim::World world = sim::make_world(pack->tuning);
    script::ScriptState state;
    const std::vector<std::string> real =
        script::Script(*pack, pack->stages[0], 1, world, state).names();
    const Words standard = words_in(
        "_G _VERSION assert coroutine error getmetatable ipairs load math next pairs pcall print "
        "rawequal rawget "
        "rawlen rawset require select setmetatable string table tonumber tostring type utf8 "
        "xpcall");
    const Words annotated = annotated_names();
    for (const std::string& name : real) {
        CHECK_MESSAGE((annotated.contains(name) || standard.contains(name)), name);
    }
    for (const std::string& name : annotated) {
        const bool is_option = std::ranges::count(option_tables, name.substr(0, name.find('.')),
                                                  &OptionTable::type) > 0;
        CHECK_MESSAGE((is_option || std::ranges::count(real, name) > 0), name);
    }
}

TEST_CASE("the reference and the annotations have every key that a binding accepts") {
    const Words annotated = annotated_names();
    for (const OptionTable& table : option_tables) {
        CAPTURE(table.type);
        std::istringstream part(reference_under(table.heading));
        Words documented; // Only what is between backticks counts.
        for (std::string code; std::getline(std::getline(part, code, '`'), code, '`');) {
            documented.merge(words_in(code));
        }
        const Words keys = keys_accepted_by(table.call);
        for (const std::string& key : keys) {
            CHECK_MESSAGE(documented.contains(key), key);
            CHECK_MESSAGE(annotated.contains(table.type + "." + key), key);
        }
        CHECK(std::ssize(keys) == std::ranges::count_if(annotated, [&](const std::string& name) {
                  return name.starts_with(table.type + ".");
              }));
    }
}

} // namespace tractrix::test
