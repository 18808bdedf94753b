#include "replay/playback.hpp"
#include "screens/player.hpp"

using namespace tractrix;
using namespace tractrix::test;
using input::Action;

namespace {

/// A boss whose second phase, seven seconds in, shoots a ship that has not moved.
std::shared_ptr<const content::PackList> duel_pack() {
    static const auto pack = pack_with({R"(
        local bolt = bullet { look = 'dart', speed = 20 }
        local chief = boss { name = 'chief', look = 'core', phases = {
          { name = 'Parry', hp = 99, ticks = 20, run = function() end },
          { name = 'Thrust', hp = 99, ticks = 600, run = function(e)
              wait(400)
              e:fire(bolt, { angle = 180 })
            end },
          { name = 'Retreat', hp = 99, ticks = 20, run = function() end } } }
        section('approach', function() wait(10) end)
        section('duel', function() wait_for(chief(800, 288)) end)
        section('after', function() wait(10) end))",
                                        calm_for(10)});
    return pack;
}

struct Student : Player {
    Student() { context.campaign = duel_pack(); }

    void leave_play() {
        press(Action::pause);
        choose("Back to the menu");
    }

    [[nodiscard]] profile::Attempts record(const std::string& section, int phase) const {
        return context.profile.progress().at({"name:Trial", context.difficulty, 1, section, phase});
    }
};

} // namespace

TEST_CASE_FIXTURE(Student,
                  "practice offers what has been reached, and counts attempts and clears") {
    choose("Practice");
    CHECK(sees("APPROACH"));
    CHECK_FALSE(sees("DUEL"));
    press(Action::back);
    choose("Start");
    wait(200);
    leave_play();

    choose("Practice");
    press(Action::right);
    CHECK(sees("Stage 1"));
    CHECK_FALSE(sees("Retreat"));
    CHECK_FALSE(sees("AFTER"));
    choose("Thrust");
    choose("Start");
    wait(700); // Shot.
    press(Action::retry);
    wait(700, {Action::up});
    leave_play();
    CHECK(record("approach", 0) == profile::Attempts{1, 1});
    CHECK(record("duel", 0) == profile::Attempts{1, 0});
    CHECK(record("duel", 1) == profile::Attempts{1, 1, "Parry"});
    CHECK(record("duel", 2) == profile::Attempts{3, 1, "Thrust"});
    tick();
    CHECK(sees("1 / 3"));
    CHECK(sees("33%"));
    CHECK(sees("Retreat"));
    CHECK(context.profile.scores().empty());
}

TEST_CASE_FIXTURE(Student, "practice keeps a phase's quickest kill, and a section's most points") {
    context.campaign = pack_with({R"(
        local chief = boss { name = 'chief', points = 700, phases = { { name = 'Guard', hp = 9,
          ticks = 600, bonus = 0, run = function(e) e:after(90, function() e.hp = 0 end) end } } }
        section('duel', function() wait_for(chief(800, 100)) wait(1) end))"});
    choose("Start");
    wait_to_see("ALL CLEAR");
    const int ticks = record("duel", 1).best_ticks;
    CHECK((ticks >= 90 && ticks <= 92));
    CHECK(record("duel", 0).best_points == 700);

    const profile::Checkpoint phase{"name:Trial", context.difficulty, 1, "duel", 1};
    context.profile.reach(phase, {.best_ticks = 200});
    CHECK(record("duel", 1).best_ticks == ticks);
    context.profile.reach(phase, {.best_ticks = 30});
    stack.apply(ui::to_menu());
    choose("Practice");
    CHECK(sees("0.5 s"));
}

TEST_CASE_FIXTURE(Student, "practice starts with the loadout that was chosen") {
    context.profile.reach({.pack = "name:Trial",
                           .difficulty = sim::Difficulty::easy,
                           .stage = 1,
                           .section = "duel",
                           .phase = 2});
    choose("Practice");
    choose("DUEL, phase 2");
    for (const Action action : {Action::down, Action::left, Action::left, Action::left,
                                Action::left, Action::up, Action::confirm}) {
        press(action);
    }
    wait_to_see("GAME OVER"); // With one ship, one shot is enough.
    wait(ui::input_delay_ticks);
    choose("Rewind five seconds");
    CHECK(sees("READY"));
}

TEST_CASE_FIXTURE(Student, "holding rewind runs time backwards ever faster, to the stage's start") {
    const run::RunSpec spec{
        .packs = duel_pack(), .stage = 1, .section = "duel", .invulnerable = true};
    const auto session = std::make_shared<session::Session>([&] { return replay::Recorder(spec); });
    stack.apply(ui::push(screens::play_screen(session)));
    std::vector<std::uint64_t> hashes{0};
    while (hashes.size() <= 200) {
        wait(1, {Action::up});
        hashes.push_back(session->run().hash());
    }
    press(Action::rewind);
    wait(21, {Action::rewind});
    CHECK(session->run().hash() == hashes[190]);
    CHECK(sees("1×"));
    wait(33, {Action::rewind});
    CHECK(session->run().hash() == hashes[147]);
    CHECK(sees("2×"));
    wait(100, {Action::rewind});
    CHECK(session->run().hash() == hashes[1]);
    wait(100, {Action::down});
    CHECK(replay::verify(session->replay()).hash() == session->run().hash());
    CHECK(session->run().ticks() > 50);
}

TEST_CASE_FIXTURE(Student, "a rewind goes to five seconds before the death, and only in practice") {
    const run::RunSpec spec{.packs = duel_pack(), .stage = 1, .section = "duel", .phase = 2};
    const session::Session::MakeRecorder begin = [&] { return replay::Recorder(spec); };
    for (const auto& session :
         {std::make_shared<session::Session>(begin), std::make_shared<session::Session>(spec)}) {
        stack.apply(ui::push(screens::play_screen(session)));
        for (int i = 0; i < 600 && !session->just_died(); ++i) {
            tick();
        }
        const int death = session->run().ticks();
        wait(40);
        press(Action::rewind);
        tick();
        CHECK(session->run().ticks() == (session->is_practice() ? death - 300 : death + 42));
        CHECK(session->run().world().score.deaths == (session->is_practice() ? 0 : 1));
        CHECK(replay::verify(session->replay()).hash() == session->run().hash());
        stack.apply(ui::pop());
    }
}
