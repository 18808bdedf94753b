// Tests dynamic resolution scaling on a simulated machine. The cost of each frame is calculated
// from its quality, so the tests need no renderer and no clock.

#include "app/dynamic_resolution.hpp"

#include <doctest/doctest.h>

using namespace tractrix;
using profile::PictureQuality;
using render::Quality;

namespace {

/// A machine on which a frame at full quality costs `full_cost` milliseconds. A fifth of that is
/// spent on scenery.
struct Machine {
    void play(int frames, double full_cost, bool in_play = true) {
        for (int i = 0; i < frames; ++i) {
            const double cost =
                full_cost * (quality.scenery ? 1 : 0.8) / (quality.pixel_size * quality.pixel_size);
            const Quality next = dynamic_resolution.after_frame(
                {std::chrono::microseconds(int(cost * 1000)), scale, in_play, loading}, setting);
            changes += next == quality ? 0 : 1;
            quality = next;
        }
    }
    void pause(int frames) { play(frames, 2, false); }

    float scale = 2;
    bool loading = false;
    PictureQuality setting = PictureQuality::automatic;
    app::DynamicResolution dynamic_resolution;
    Quality quality;
    int changes = 0;
};

} // namespace

TEST_CASE("a machine that keeps up loses nothing, even if it stalls now and then") {
    Machine machine;
    for (int i = 0; i < 50; ++i) {
        machine.play(20, 12);
        machine.play(1, 200);
    }
    CHECK(machine.changes == 0);
}

TEST_CASE("resolution goes first, then scenery, then resolution as far as text can be read") {
    Machine machine;
    machine.play(4, 1000);
    CHECK(machine.quality == Quality{2, true});
    machine.play(3, 1000);
    CHECK(machine.quality == Quality{2, false});
    machine.play(100, 1000);
    CHECK(machine.quality == Quality{3, false});
}

TEST_CASE("a window of the logical size gives up only its scenery") {
    Machine machine{.scale = 1};
    machine.play(100, 1000);
    CHECK(machine.quality == Quality{1, false});
}

TEST_CASE("the cost of a fade does not lower the quality again") {
    Machine machine;
    machine.play(4, 50);
    REQUIRE(machine.quality == Quality{2, true});
    machine.play(Quality::frames_to_fade, 4 * 18);
    CHECK(machine.quality == Quality{2, true});
}

TEST_CASE("frames that are slow while looks are loading cost no detail") {
    Machine machine{.loading = true};
    machine.play(100, 25);
    CHECK(machine.changes == 0);
}

TEST_CASE("detail comes back after play has eased, but only at a break") {
    Machine machine;
    machine.play(100, 20);
    machine.play(10'000, 5);
    CHECK(machine.quality == Quality{2, true});
    CHECK(machine.changes == 1);
    machine.pause(1);
    CHECK(machine.quality == Quality{});
}

TEST_CASE("a cheap menu does not bring back detail that play could not afford") {
    Machine machine;
    machine.play(1000, 30);
    machine.pause(10'000);
    CHECK(machine.quality == Quality{2, true});
}

TEST_CASE("detail that a menu lost comes back in the menu") {
    Machine machine;
    machine.play(100, 20, false);
    REQUIRE(machine.quality == Quality{2, true});
    machine.pause(600);
    CHECK(machine.quality == Quality{});
}

TEST_CASE("detail that cannot be had is tried ever more rarely") {
    Machine machine;
    for (int i = 0; i < 60; ++i) {
        machine.play(600, 20);
        machine.pause(60);
    }
    CHECK(machine.changes > 2);
    CHECK(machine.changes < 10);
}

TEST_CASE("a window of a new size starts again, and a very large one starts low") {
    Machine machine;
    machine.play(100, 1000);
    machine.scale = 1;
    machine.play(1, 5);
    CHECK(machine.quality == Quality{});
    machine.scale = 4;
    machine.play(1, 5);
    CHECK(machine.quality == Quality{4, true});
}

TEST_CASE("a setting fixes the quality, however long frames take") {
    for (const auto& [setting, quality] : {std::pair{PictureQuality::high, Quality{1, true}},
                                           {PictureQuality::medium, Quality{2, true}},
                                           {PictureQuality::low, Quality{3, false}}}) {
        Machine machine{.setting = setting};
        machine.play(100, 1000);
        CHECK(machine.quality == quality);
        machine.pause(1000);
        CHECK(machine.quality == quality);
    }
}
