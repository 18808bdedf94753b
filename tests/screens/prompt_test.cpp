// `say` and `ask` in live play. While one is open the run's ticks go on, but the World's do not.

#include "replay/playback.hpp"
#include "screens/mod_player.hpp"
#include "screens/replay/replay_viewer.hpp"

namespace tractrix::test {
namespace {

using input::Action;

struct Listener : ModPlayer {
    /// Starts a pack whose first section is `body`.
    std::shared_ptr<session::Session> hear(const std::string& body, bool practice = false) {
        data.write("talk/pack.toml",
                   "name = 'Talk'\napi = 2\n[[stage]]\nname = 'A'\nscript = 'a.lua'");
        data.write("talk/a.lua", "section('talk', function() " + body + " end)");
        const run::RunSpec spec{
            .packs = content::load_pack(data.path() / "talk", assets.path() / "base")};
        const session::Session::MakeRecorder begin = [spec] { return replay::Recorder(spec); };
        auto session = practice ? std::make_shared<session::Session>(begin)
                                : std::make_shared<session::Session>(spec, context);
        stack.apply(ui::push(screens::play_screen(session)));
        return session;
    }
};

} // namespace

TEST_CASE_FIXTURE(Listener, "a prompt outlasts tapping, holding and auto-fire, until a new press") {
    context.profile.settings.auto_fire = true;
    hear("say('Hello') wait(999)");
    for (int i = 0; i < screens::prompt_delay_ticks / 2; ++i) {
        tick();
        press(Action::fire);
    }
    wait(60, {Action::fire});
    CHECK(sees("Hello"));
    press(Action::fire);
    CHECK_FALSE(sees("Hello"));
    tick();
    CHECK(world().players.front().input.held(sim::Button::fire));
}

TEST_CASE_FIXTURE(Listener, "confirm answers a prompt, and the replay holds the answer") {
    const auto session = hear("earn(ask('Which?', { 'One', 'Two' })) wait(999)");
    wait(30);
    press(Action::down);
    press(Action::confirm);
    wait(2);
    CHECK(world().score.points == 2);
    CHECK(replay::verify(session->replay()).world().score.points == 2);
}

TEST_CASE_FIXTURE(Listener, "resuming at a prompt neither answers it nor counts down") {
    hear("say('Hello') wait(999)");
    wait(30);
    press(Action::xray);
    press(Action::pause);
    press(Action::confirm);
    wait(2, {Action::confirm, Action::fire});
    CHECK(sees("Hello"));
    press(Action::confirm);
    CHECK_FALSE(sees("Hello"));
}

TEST_CASE_FIXTURE(Listener, "a rewind does not count the time that was spent reading") {
    hear("wait(400) say('Hello') wait(999)", true);
    wait(2000);
    const int before = world().tick;
    press(Action::rewind);
    tick();
    CHECK(world().tick == before - 300);
}

TEST_CASE_FIXTURE(Listener, "a prompt on a section's first tick begins that section only once") {
    const auto session = hear("say('Hello') wait(999)");
    wait(100);
    CHECK(context.profile.progress().begin()->second == profile::Attempts{.attempts = 1});

    replay::Playback playback(std::make_shared<const replay::Replay>(session->replay()));
    while (!playback.at_end()) {
        playback.tick();
    }
    CHECK(playback.timeline().stages.size() == 1);
    CHECK(playback.timeline().markers.size() == 1);
}

TEST_CASE_FIXTURE(Listener, "the replay viewer seeks into a prompt, out of it and back") {
    hear("wait(100) say('Hello') wait(999)");
    wait(400);
    press(Action::fire);
    wait(400);
    leave_play();
    stack.apply(ui::push(screens::replay_viewer_screen(latest_replay(), context)));
    press(Action::confirm);
    for (const auto& [action, open] :
         {std::pair(Action::right, true), std::pair(Action::right, false),
          std::pair(Action::left, true)}) {
        press(action);
        wait(400);
        CHECK(sees("Hello") == open);
    }
}

TEST_CASE_FIXTURE(Listener, "the results do not show a prompt that can no longer be answered") {
    const auto session = hear("on('game_over', function() say('Hello') end) "
                              "ship.lives = 1 ship.shield = 0 ship:hit() wait(999)");
    wait_to_see("GAME OVER");
    REQUIRE(session->run().world().prompt);
    CHECK_FALSE(sees("Hello"));
}

} // namespace tractrix::test
