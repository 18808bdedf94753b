// The files in tests/replays are never written again: see docs/formats.md.
#include "end_to_end/process.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace tractrix::test {
namespace {

std::string released(const std::string& name) { return source_dir() / "tests/replays" / name; }

/// The JSON may have grown since.
void check_prints_as_it_did(const Arguments& arguments, const std::string& json_file) {
    const Finished run = run_game(arguments);
    CAPTURE(json_file);
    CAPTURE(run.err);
    REQUIRE(run.status == 0);
    const auto now = nlohmann::json::parse(run.out);
    const auto then = nlohmann::json::parse(contents_of(released(json_file)));
    REQUIRE(then.contains("hash"));
    for (const auto& field : then.items()) {
        CHECK(now.at(field.key()) == field.value());
    }
}

} // namespace

TEST_CASE("the replays of 0.1.0 verify, and print what their runs did") {
    for (const std::string name :
         {"stage-1", "stage-2", "stage-3", "stage-4", "stage-5", "mod", "bulletml"}) {
        check_prints_as_it_did({"replay", "--verify", released("0.1.0/" + name + ".trx")},
                               "0.1.0/" + name + ".json");
    }
}

TEST_CASE("the pack of 0.1.0 is sound, and plays as it did") {
    const std::string pack = released("0.1.0/pack");
    CHECK(run_game({"mod", "check", pack}).status == 0);
    check_prints_as_it_did(
        {"sim", "--pack", pack, "--invulnerable", "--inputs", released("0.1.0/pack.inputs")},
        "0.1.0/pack.json");
}

TEST_CASE("the replays of 0.2.0 verify, and print what their runs did") {
    for (const std::string name : {"leash", "flail", "lasso", "pair", "endless", "mods"}) {
        check_prints_as_it_did({"replay", "--verify", released("0.2.0/" + name + ".trx")},
                               "0.2.0/" + name + ".json");
    }
}

TEST_CASE("the pack and the mods of 0.2.0 play together as they did") {
    const std::string packs = released("0.2.0/packs/");
    check_prints_as_it_did({"sim", "--pack", packs + "cave", "--mod", packs + "comet", "--mod",
                            packs + "tough", "--mod", packs + "revenge", "--ship", "comet",
                            "--invulnerable", "--inputs", released("0.2.0/packs.inputs"), "--ticks",
                            "2400"},
                           "0.2.0/packs.json");
}

} // namespace tractrix::test
