#include "replay/format/file.hpp"
#include "replay/playback.hpp"
#include "replay/replay_library.hpp"
#include "screens/menus/demo.hpp"
#include "screens/player.hpp"
#include "screens/replay/replay_controls.hpp"
#include "screens/replay/replay_viewer.hpp"

using namespace tractrix;
using namespace tractrix::test;
using input::Action;
using replay::Category;

namespace {

const std::string two_sections = "section('ebb', function() wait(600) end)\n"
                                 "section('flood', function() wait(1200) end)";

/// A Player with a data folder, which outlasts the screens.
struct Collector : TempDir, Player {
    Collector() {
        context.assets = assets_dir();
        context.data_dir = path();
    }

    [[nodiscard]] std::vector<std::filesystem::path> category(Category which) const {
        return replay::list(path(), which);
    }

    [[nodiscard]] replay::Replay latest(Category which = Category::recent) const {
        return replay::load(category(which).at(0));
    }

    void leave_play() {
        press(Action::pause);
        choose("Back to the menu");
    }

    /// Opens the viewer on half a minute of a pack that is not installed.
    void watch(const std::function<void(replay::Replay&)>& edit = [](replay::Replay&) {}) {
        static const auto pack = [] {
            auto gone = std::make_shared<content::PackList>(*pack_with({two_sections}));
            gone->in_order[0].id = "gone";
            gone->in_order[0].name = "Gone";
            return gone;
        }();
        replay::Recorder recorder({.packs = pack});
        while (recorder.run().result() == run::Result::running) {
            recorder.tick(sim::Input{}.with(sim::Button::up, recorder.run().ticks() % 50 == 0));
        }
        replay::Replay recorded = recorder.replay();
        edit(recorded);
        replay::save(recorded, path() / "a.trx");
        stack.apply(ui::push(screens::replay_viewer_screen(path() / "a.trx", context)));
    }
};

} // namespace

TEST_CASE_FIXTURE(Collector, "each try is recorded, whether it is retried or left") {
    choose("Start");
    wait(70, {Action::up, Action::fire});
    press(Action::pause);
    choose("Retry");
    tick();
    REQUIRE(category(Category::recent).size() == 1);
    CHECK(replay::verify(latest()).ticks() == 70);
    CHECK(replay::is_ranked(latest()));
    leave_play();
    CHECK(category(Category::recent).size() == 2);
}

TEST_CASE_FIXTURE(Collector,
                  "stopping or slowing time makes a run assisted, and looking does not") {
    const auto session = play(context.campaign);
    press(Action::xray);
    wait(5);
    CHECK_FALSE(session->assisted());
    SUBCASE("slow motion") { press(Action::slower); }
    SUBCASE("step") { press(Action::step); }
    SUBCASE("freeze") { press(Action::freeze); }
    wait(2);
    CHECK_FALSE(session->save().ranked);
    CHECK(latest().assisted);
    press(Action::xray);
    hold_retry();
    CHECK_FALSE(session->assisted());
}

TEST_CASE_FIXTURE(Collector, "a folder that cannot be written warns, and play goes on") {
    write("replays", "a file in the way");
    std::string warning;
    context.warn = [&](const files::Error& error) { warning = error.what(); };
    const auto session = play(context.campaign);
    wait(5);
    CHECK(session->save().replay.empty());
    CHECK(warning.find("cannot write") != std::string::npos);
    hold_retry();
    wait(5);
    CHECK(session->run().ticks() == 6);
    context.warn = [](const files::Error&) {};
}

TEST_CASE_FIXTURE(Collector, "a replay can be found, kept, watched and deleted with a pad alone") {
    choose("Start");
    wait(130);
    leave_play();
    choose("Replays");
    const auto press_each = [this](std::initializer_list<Action> actions) {
        for (const Action action : actions) {
            press(action);
        }
    };
    press(Action::down);
    CHECK(sees("Left in stage 1"));
    press_each({Action::confirm, Action::down, Action::down, Action::confirm}); // Keep for good
    CHECK(category(Category::kept).size() == 1);
    press(Action::confirm); // Watch
    CHECK(sees("0:00 / 0:02"));
    press_each({Action::back, Action::back, Action::up, Action::left}); // The kept ones
    press_each({Action::down, Action::confirm, Action::down, Action::down, Action::confirm});
    CHECK(sees("No, keep it"));
    press_each({Action::down, Action::confirm});
    CHECK(category(Category::kept).empty());
    CHECK(category(Category::recent).size() == 1);
}

TEST_CASE_FIXTURE(Collector, "a replay that is dropped on the window is shown") {
    choose("Start");
    wait(130);
    leave_play();
    tick({.dropped_file = category(Category::recent).at(0).string()});
    CHECK(sees("0:00 / 0:02"));
}

TEST_CASE_FIXTURE(Collector, "the list says why a file cannot be watched") {
    write("replays/recent/notes.trx", "not a replay");
    choose("Replays");
    choose("notes");
    CHECK(sees("not a Tractrix replay"));
}

TEST_CASE_FIXTURE(Collector, "the viewer plays from a quarter speed to sixteen times, and pauses") {
    watch();
    for (int i = 0; i < 9; ++i) {
        choose("Slower");
    }
    wait(240);
    CHECK(sees("0.25×  0:01 / 0:30"));
    CHECK_FALSE(sees("Pause")); // The buttons keep out of the way until the mouse moves.
    tick({.pointer = {.moved = true}});
    choose("Pause");
    for (int i = 0; i < 9; ++i) {
        press(Action::faster);
    }
    wait(100);
    CHECK(sees("16×  0:01"));
    press(Action::confirm);
    wait_to_see("0:30 / 0:30");
    choose("Play");
    CHECK(sees("0:00 / 0:30"));
}

TEST_CASE_FIXTURE(Collector, "the viewer seeks by the bar, by sections, by seconds and by ticks") {
    watch();
    press(Action::confirm);
    tick({.pointer = {.at = {480, 528}, .pressed = true, .held = true}});
    CHECK(sees("0:15 / 0:30"));
    wait_to_see("FLOOD");
    press(Action::previous);
    CHECK(sees("0:10 / 0:30"));
    press(Action::rewind);
    tick();
    CHECK(sees("EBB"));
    press(Action::step);
    CHECK(sees("FLOOD"));
    press(Action::left);
    CHECK(sees("0:05 / 0:30"));
    press(Action::next);
    CHECK(sees("0:10 / 0:30"));
    press(Action::rewind);
    wait(134, {Action::rewind}); // 33 ticks, and then 90 at twice the speed.
    CHECK(sees("0:06 / 0:30"));
    CHECK(sees("2×"));
}

TEST_CASE_FIXTURE(Collector, "a drag ends where the button is let go, and counts as seeking") {
    watch();
    press(Action::confirm);
    CHECK_FALSE(stack.top().is_seeking());
    tick({.pointer = {.at = {100, 528}, .pressed = true, .held = true}});
    CHECK(stack.top().is_seeking());
    tick({.pointer = {.at = {480, 528}, .moved = true}});
    tick({.pointer = {.at = {900, 528}, .moved = true}});
    wait_to_see("FLOOD");
    CHECK(sees("0:15 / 0:30"));
}

TEST_CASE_FIXTURE(Collector, "taking over makes an assisted replay, and leads back to the viewer") {
    watch();
    wait(200);
    press(screens::take_over_action);
    wait(10);
    CHECK(sees("READY"));
    wait(100, {Action::right});
    press(Action::pause);
    choose("Back to the replay");
    CHECK(sees("0:03 / 0:30"));
    const replay::Replay taken = latest(Category::practice);
    CHECK(taken.assisted);
    CHECK(taken.inputs.at(150).by_player[0].held(sim::Button::up));
    CHECK_FALSE(taken.inputs.at(199).by_player[0].held(sim::Button::right));
    CHECK(taken.inputs.at(200).by_player[0].held(sim::Button::right));
    CHECK(replay::verify(taken).ticks() > 200);
}

TEST_CASE_FIXTURE(Collector, "after taking over, the menu is the one that opened the replay") {
    choose("Start");
    wait(130);
    leave_play();
    choose("Replays");
    press(Action::down);
    press(Action::confirm);
    choose("Watch");
    wait(60);
    press(screens::take_over_action);
    wait(60);
    leave_play();
    CHECK(sees("REPLAYS"));
}

TEST_CASE_FIXTURE(Collector, "the viewer stops where a replay diverges, and can still go back") {
    watch([](replay::Replay& recorded) { ++recorded.hashes.at(1); });
    wait_to_see("STOPS HERE");
    CHECK(sees("0:02 / 0:30"));
    press(Action::left);
    wait(70);
    CHECK_FALSE(sees("STOPS HERE"));
    CHECK(sees("0:01 / 0:30"));
}

TEST_CASE_FIXTURE(Collector,
                  "an idle title plays a demo, which any button ends, leaving no trace") {
    wait(screens::ticks_before_demo - 1);
    press(Action::focus);
    wait(screens::ticks_before_demo - 1);
    CHECK_FALSE(sees("DEMO"));
    wait(10);
    CHECK(sees("DEMO"));
    press(Action::confirm);
    CHECK(stack.size() == 1);
    CHECK(category(Category::recent).empty());
}
