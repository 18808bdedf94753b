#include "view/studio.hpp"

namespace tractrix::test {
namespace {

int times_heard(const draw::Cues& cues, std::string_view name) {
    return static_cast<int>(std::count_if(cues.sounds.begin(), cues.sounds.end(),
                                          [name](const auto& cue) { return cue.name == name; }));
}

} // namespace

TEST_CASE("every sound that an event cues is in the base pack") {
    Studio studio;
    int heard = 0;
    for (int kind = 0; kind <= static_cast<int>(sim::EventKind::alert); ++kind) {
        for (const int detail : {Studio::drone, Studio::core}) {
            const sim::Event event{.kind = static_cast<sim::EventKind>(kind), .detail = detail};
            for (const draw::SoundCue& cue : studio.tick({event}).sounds) {
                CAPTURE(cue.name);
                CHECK(content::index_of(base_pack()->sounds, cue.name));
                ++heard;
            }
        }
    }
    CHECK(heard > 50);
}

TEST_CASE("a hundred kills in a tick are one sound, from their side of the screen") {
    Studio studio;
    const sim::Event kill{.kind = sim::EventKind::enemy_killed, .at = {900, 200}, .size = 14};
    const draw::Cues cues = studio.tick(std::vector(100, kill));
    REQUIRE(times_heard(cues, "kill") == 1);
    CHECK(cues.sounds.front().pan > 0.4f);
    CHECK(cues.rumble == 0);
}

TEST_CASE("losing a ship rumbles the pad") {
    CHECK(Studio().tick({{sim::EventKind::ship_lost}}).rumble == 1);
}

TEST_CASE("a script's sound that the pack has lost is silent") {
    CHECK(Studio().tick({{.kind = sim::EventKind::sound, .detail = 9'999}}).sounds.empty());
}

TEST_CASE("a phase's clock strikes each of its last five seconds") {
    Studio studio;
    studio.add_boss({.ticks = 7 * sim::ticks_per_second});
    int strikes = 0;
    for (int i = 0; i < 8 * sim::ticks_per_second; ++i) {
        strikes += times_heard(studio.tick(), "countdown");
    }
    CHECK(strikes == 5);
}

TEST_CASE("the music is the scene's") {
    Studio studio;
    CHECK(studio.tick().music == "");
    studio.world.scene.music = "boss";
    CHECK(studio.tick().music == "boss");
}

} // namespace tractrix::test
