#include "player.hpp"

using namespace tractrix;
using input::Action;
using test::calm_for;
using test::pack_with;
using test::Player;

namespace {

/// One ship, and something that shoots straight at it.
std::shared_ptr<const content::PackList> deadly_pack() {
    return pack_with({R"(
        local shot = bullet { look = "dart", speed = 8 }
        local gun = enemy { name = "cog", hp = 999, radius = 14, run = function(e)
          e:every(5, function() e:fire(shot, { angle = e:aim() }) end)
        end }
        section("doom", function() gun(500, 288); wait(6000) end))"},
                     "[tuning.ship]\nlives = 1\nshield_ticks = 10");
}

void play_until_it_stops(Player& player) {
    for (int i = 0; i < 900 && player.stack.top().shows_gameplay(); ++i) {
        player.tick();
    }
    REQUIRE(!player.stack.top().shows_gameplay());
}

} // namespace

TEST_CASE_FIXTURE(Player, "held directions fly the ship") {
    const auto session = play(context.campaign);
    const glm::vec2 start = session->run().world().players[0].ship.position;
    wait(10, {Action::right});
    wait(10, {Action::up, Action::focus});
    CHECK(session->run().world().players[0].ship.position - start == glm::vec2{50, -20});
}

TEST_CASE_FIXTURE(Player, "pausing, or losing focus, stops the World until play resumes") {
    const auto session = play(context.campaign);
    wait(5);
    SUBCASE("pause") { press(Action::pause); }
    SUBCASE("focus") { tick({.interrupted = true}); }
    CHECK(hears("pause"));
    wait(50);
    CHECK(sees("PAUSED"));
    press(Action::pause);
    wait(screens::countdown_ticks + 1);
    CHECK(session->run().ticks() == 6);
}

TEST_CASE_FIXTURE(Player, "play goes on after a countdown from three, which can itself be paused") {
    const auto session = play(context.campaign);
    wait(5);
    press(Action::pause);
    choose("Resume");
    wait(40);
    press(Action::pause);
    CHECK(sees("PAUSED"));
    press(Action::pause);
    for (const char* count : {"3", "2", "1"}) {
        const draw::List list = frame();
        CHECK(std::ranges::any_of(list, [count](const draw::Command& command) {
            const auto* text = std::get_if<draw::Text>(&command);
            return text != nullptr && text->text == count;
        }));
        wait(screens::countdown_ticks / 3, {Action::up});
        CHECK(session->run().ticks() == 5);
    }
    tick();
    CHECK(session->run().ticks() == 6);
}

TEST_CASE_FIXTURE(Player, "the button that closes the pause menu drops no bomb") {
    const auto session = play(context.campaign);
    const int stock = session->run().world().players[0].bombs;
    press(Action::pause);
    tick({.held = {Action::back, Action::bomb}, .pressed = {Action::back, Action::bomb}});
    wait(screens::countdown_ticks + 5, {Action::back, Action::bomb});
    CHECK(session->run().world().players[0].bombs == stock);
    tick();
    press(Action::bomb);
    CHECK(session->run().world().players[0].bombs == stock - 1);
}

TEST_CASE_FIXTURE(Player, "touches of the retry key do not end a scored run") {
    const auto session = play(context.campaign);
    wait(40);
    SUBCASE("in play") {}
    SUBCASE("paused") { press(Action::pause); }
    for (int i = 0; i < 5; ++i) {
        const int before = session->run().ticks();
        press(Action::retry);
        wait(screens::RetryKey::hold_ticks / 2, {Action::retry});
        tick();
        CHECK(session->run().ticks() >= before);
    }
    CHECK(sees("hold to retry"));
}

TEST_CASE_FIXTURE(Player, "holding the retry key starts again, once, and with no countdown") {
    const auto session = play(context.campaign);
    wait(40, {Action::down});
    SUBCASE("in play") {}
    SUBCASE("paused") { press(Action::pause); }
    hold_retry();
    CHECK(session->run().ticks() <= 1);
    wait(100, {Action::retry});
    CHECK(session->run().ticks() >= 100);
}

TEST_CASE_FIXTURE(Player, "in practice, retry starts again within the tick") {
    const auto session = std::make_shared<session::Session>(
        [this] { return replay::Recorder(run::RunSpec{.packs = context.campaign}); });
    stack.apply(ui::push(screens::play_screen(session)));
    wait(40, {Action::down});
    press(Action::retry);
    CHECK(session->run().ticks() == 1);
}

TEST_CASE_FIXTURE(Player, "the PRACTICE strip lies under the bullets") {
    const auto packs = deadly_pack();
    stack.apply(ui::push(screens::play_screen(std::make_shared<session::Session>(
        [packs] { return replay::Recorder(run::RunSpec{.packs = packs}); }))));
    wait(25);
    REQUIRE(sees("PRACTICE"));
    bool past_a_bullet = false;
    for (const draw::Command& command : frame()) {
        if (const auto* sprite = std::get_if<draw::Sprite>(&command)) {
            past_a_bullet = past_a_bullet || packs->looks[sprite->look].name == "dart";
        } else if (const auto* box = std::get_if<draw::Box>(&command); box && past_a_bullet) {
            CHECK(box->rect.bottom() <= sim::field.top());
        }
    }
    CHECK(past_a_bullet);
}

TEST_CASE_FIXTURE(Player, "an alert ends with the phase that raised it, and no other does") {
    play(pack_with({R"(
        local core = boss { name = "core", phases = {
          { name = "a", hp = 9, ticks = 30, run = function() alert(0, 100, 600) end },
          { name = "b", hp = 9, ticks = 600, run = function() end } } }
        section("duel", function() alert(0, 400, 600); core(800, 288); wait(600) end))"}));
    const auto alert_at = [this](float y) {
        const draw::List list = frame();
        return std::ranges::any_of(list, [y](const draw::Command& command) {
            const auto* line = std::get_if<draw::Line>(&command);
            return line != nullptr && line->from == glm::vec2{20, y};
        });
    };
    wait(20);
    CHECK(alert_at(100));
    wait(20);
    CHECK_FALSE(alert_at(100));
    CHECK(alert_at(400));
}

TEST_CASE_FIXTURE(Player, "the pause menu leads back to the title") {
    play(context.campaign);
    press(Action::pause);
    choose("Back to the menu");
    CHECK(stack.size() == 1);
    CHECK(sees("Start"));
}

TEST_CASE_FIXTURE(Player, "time can be frozen, stepped and slowed, but only under the x-ray") {
    const auto session = play(context.campaign);
    const auto ticks_in = [&](int loop_ticks) {
        const int before = session->run().ticks();
        wait(loop_ticks);
        return session->run().ticks() - before;
    };
    press(Action::freeze);
    CHECK(ticks_in(8) == 8);
    press(Action::xray);
    press(Action::slower);
    press(Action::slower);
    CHECK(ticks_in(8) == 2);
    press(Action::freeze);
    const int frozen_at = session->run().ticks();
    CHECK(ticks_in(8) == 0);
    press(Action::step);
    wait(8);
    CHECK(session->run().ticks() == frozen_at + 1);
    press(Action::xray);
    CHECK(ticks_in(8) == 8);
}

TEST_CASE_FIXTURE(Player, "a game over ignores confirm for half a second, and then continues") {
    const auto session = play(deadly_pack());
    play_until_it_stops(*this);
    CHECK(hears("game_over"));
    for (int i = 0; i < 30; ++i) {
        press(Action::confirm);
    }
    CHECK(sees("GAME OVER"));
    press(Action::confirm);
    CHECK(stack.top().shows_gameplay());
    CHECK(session->run().result() == run::Result::running);
    CHECK(session->continues() == 1);
}

TEST_CASE_FIXTURE(Player, "after a game over, retry need not wait") {
    const auto session = play(deadly_pack());
    play_until_it_stops(*this);
    press(Action::retry);
    CHECK(stack.top().shows_gameplay());
    CHECK(session->run().ticks() == 0);
}

TEST_CASE_FIXTURE(Player, "each stage has its results, and the last has the whole run's") {
    const auto session = play(pack_with({calm_for(125), calm_for(185)}));
    play_until_it_stops(*this);
    CHECK(hears("stage_clear"));
    wait(ui::input_delay_ticks);
    CHECK(sees("STAGE CLEAR"));
    CHECK(sees("0:02"));
    press(Action::retry);
    choose("Next stage");
    play_until_it_stops(*this);
    wait(ui::input_delay_ticks);
    CHECK(session->run().stage() == 2);
    CHECK(sees("ALL CLEAR"));
    CHECK(sees("0:05"));
    press(Action::confirm);
    CHECK(sees("Start"));
}

TEST_CASE_FIXTURE(Player, "a script's error is shown with its place, over the menu") {
    play(pack_with({"section('a', function()\nwait(3)\nerror('out of ink')\nend)"}));
    try {
        wait(10);
    } catch (const files::Error& error) {
        stack.show_error(error);
    }
    CHECK(sees(":3"));
    CHECK(sees("out of ink"));
    press(Action::confirm);
    CHECK(sees("out of ink"));
    wait(ui::input_delay_ticks);
    press(Action::confirm);
    CHECK(sees("Start"));
}

TEST_CASE_FIXTURE(Player, "a dragged finger moves the ship as far, at its own speed, and fires") {
    const auto session = play(context.campaign);
    const auto ship = [&] { return session->run().world().players[0].ship.position; };
    const glm::vec2 start = ship();
    const glm::vec2 moved{120, -47};
    tick({.drag = moved});
    CHECK(glm::distance(ship(), start) == doctest::Approx(5));
    CHECK(session->run().world().players[0].input.held(sim::Button::fire));
    wait(40);
    CHECK(glm::distance(ship(), start + moved) < 3);
    CHECK(session->run().world().players[0].input == sim::Input{});
}

TEST_CASE_FIXTURE(Player, "a finger that is dragged past the edge turns the ship back at once") {
    const auto session = play(context.campaign);
    const auto ship = [&] { return session->run().world().players[0].ship.position; };
    for (int i = 0; i < 100; ++i) {
        tick({.drag = glm::vec2{-30, 0}});
    }
    const float edge = ship().x;
    tick({.drag = glm::vec2{10, 0}});
    CHECK(ship().x == edge + 5);
}
