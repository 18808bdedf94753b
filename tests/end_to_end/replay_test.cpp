#include "end_to_end/desktop.hpp"

#include <doctest/doctest.h>

#include <csignal>

using namespace tractrix::test;
namespace fs = std::filesystem;

namespace {

constexpr std::uint32_t decoy_blue = 0x0000ff;

/// Its one enemy waits straight above where the ship's guns point.
struct DecoyPack {
    DecoyPack() {
        folder.write("pack/pack.toml",
                     "name = 'Decoy'\napi = 1\n[[stage]]\nname = 'A'\nscript = 'a.lua'\n");
        folder.write("pack/looks/decoy.svg",
                     "<svg xmlns='http://www.w3.org/2000/svg' width='60' height='60'>"
                     "<rect width='60' height='60' fill='#00f'/></svg>");
        folder.write("pack/decoy.lua", "return enemy { name = 'decoy', hp = 1, radius = 60 }");
        folder.write("pack/a.lua", "local decoy = require 'decoy'\n"
                                   "section('a', function() decoy(700, 60) wait(100000) end)");
    }

    TempDir folder;
    std::string pack = (folder.path() / "pack").string();
    std::string trx = (folder.path() / "rün.trx").string();
};

} // namespace

TEST_CASE_FIXTURE(DecoyPack, "a replay verifies after its pack is edited, and then deleted") {
    const Finished run =
        run_game({"sim", "--pack", pack, "--pilot", "expert", "--ticks", "500", "--record", trx});
    REQUIRE(run.status == 0);
    REQUIRE(run.out.find(R"("kills":1)") != std::string::npos);
    CHECK(run_game({"replay", trx, "--verify"}).out == run.out);
    folder.write("pack/decoy.lua", "return enemy { name = 'decoy', hp = 9999, radius = 9 }");
    CHECK(run_game({"replay", trx, "--verify"}).out == run.out);
    fs::remove_all(pack);
    CHECK(run_game({"replay", trx, "--verify"}).out == run.out);

    fs::resize_file(trx, fs::file_size(trx) - 1);
    for (const Arguments& arguments : {Arguments{"replay", trx, "--verify"}, {"replay", trx}}) {
        const Finished refused = run_game(arguments);
        CHECK(refused.status == 1);
        CHECK(refused.out == "");
        CHECK(refused.err.find("rün.trx: this replay is cut short") != std::string::npos);
    }
}

TEST_CASE_FIXTURE(DecoyPack, "a replay that cannot be written fails the command before it plays") {
    for (const char* command : {"sim", "play"}) {
        const Finished run = run_game({command, "--pack", pack, "--record", pack + "/no/a.trx"});
        CHECK(run.status == 1);
        CHECK(run.err.find("cannot write this file") != std::string::npos);
    }
}

TEST_CASE_FIXTURE(DecoyPack, "what cannot be saved as the game closes is told of") {
    const Desktop desktop;
    const fs::path data = folder.path() / "data";
    const fs::path doomed = folder.path() / "doomed";
    fs::create_directory(doomed);
    Process game(game_command({"play", "--pack", pack, "--record", (doomed / "a.trx").string(),
                               "--data-dir", data.string()}),
                 desktop.environment());
    desktop.focus_game(game);
    const auto decoy_shows = [&] { return desktop.picture().count(decoy_blue) > 100; };
    REQUIRE(eventually(decoy_shows));
    desktop.xdotool({"keydown", "Up", "keydown", "z"});
    REQUIRE(eventually([&] { return !decoy_shows(); }));
    fs::remove_all(doomed);
    fs::create_directories(data / "scores.toml" / "in the way");
    game.signal(SIGTERM);
    CHECK(game.wait() == 1);
    CHECK(game.err().find("a.trx") != std::string::npos);
    CHECK(game.err().find("scores.toml") != std::string::npos);
}

TEST_CASE_FIXTURE(DecoyPack, "a run played with real keys, and ended by SIGTERM, verifies") {
    const Desktop desktop;
    const std::string data = (folder.path() / "data").string();
    const auto decoy_shows = [&] { return desktop.picture().count(decoy_blue) > 100; };
    {
        Process game(game_command({"play", "--pack", pack, "--record", trx, "--data-dir", data}),
                     desktop.environment());
        desktop.focus_game(game);
        REQUIRE(eventually(decoy_shows));
        desktop.xdotool({"keydown", "Up", "keydown", "z"});
        REQUIRE(eventually([&] { return !decoy_shows(); }));
        desktop.xdotool({"sleep", "0.5", "keyup", "Up", "keyup", "z"});
        game.signal(SIGTERM);
        CHECK(game.wait() == 0);
    }
    fs::remove_all(pack);
    const Finished verified = run_game({"replay", trx, "--verify"});
    CHECK(verified.status == 0);
    CHECK(verified.out.find(R"("kills":1)") != std::string::npos);
    CHECK(contents_of(*fs::directory_iterator(data + "/replays/recent")) == contents_of(trx));

    Process viewer(game_command({"replay", trx}), desktop.environment());
    desktop.focus_game(viewer);
    desktop.xdotool({"key", "Escape"});
    CHECK(viewer.wait() == 0);
    CHECK(viewer.err() == "");
}
