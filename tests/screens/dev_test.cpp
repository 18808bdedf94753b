#include "player.hpp"
#include "screens/dev/mod_dev.hpp"
#include "session/hot_reload_session.hpp"
#include "support/scripted.hpp"

namespace tractrix::test {
namespace {

using input::Action;

/// Two sections, the second with a boss. What it shows is on line 3.
std::string rehearsed(const std::string& words, int first_length = 100) {
    return "section('one', function() wait(" + std::to_string(first_length) +
           ") end)\nsection('two', function() wait(20)\ncaption(" + words +
           ", 9000)\nlocal phase = { name = 'p', hp = 900, ticks = 900, run = function(e)\n"
           "e:every(9, function() e:fire(bullet {}) end) end }\n"
           "wait_for(boss { name = 'b', phases = { phase, phase, phase } }(800, 200)) end)";
}

void fly(session::HotReloadSession& hot_reload, int ticks) {
    for (int i = 0; i < ticks; ++i) {
        draw::Cues cues;
        hot_reload.tick(sim::Input{}.with(sim::Button::right, i % 3 == 0), cues);
    }
}

struct Author : Player {
    void open(const std::string& script) {
        folder.write("pack.toml", "name = 'M'\napi = 1\n[[stage]]\nname = 'A'\nscript = 'a.lua'\n");
        folder.write("a.lua", script);
        stack = {};
        stack.apply(ui::push(screens::mod_dev_screen(
            {.load = [this] { return content::load_pack(folder.path(), assets_dir() / "base"); },
             .saved = [this] { return std::exchange(saved, false); },
             .say = [](const std::string& /*news*/) {}},
            {})));
        tick_as_the_loop_does();
    }

    void save(const std::string& text, const char* file = "a.lua") {
        folder.write(file, text);
        saved = true;
        tick_as_the_loop_does();
    }

    void tick_as_the_loop_does() {
        try {
            tick();
        } catch (const files::Error& error) {
            stack.show_error(error);
        }
    }

    TempDir folder;
    bool saved = false;
};

} // namespace

TEST_CASE("a hot reload session comes back to the very same state") {
    session::HotReloadSession hot_reload({});
    hot_reload.reload(pack_of({rehearsed("'a'")}));
    fly(hot_reload, 90);
    const std::uint64_t earlier = hot_reload.run()->hash();
    fly(hot_reload, 210);
    const std::uint64_t later = hot_reload.run()->hash();

    CHECK_THROWS(hot_reload.reload(pack_of({rehearsed("nil")})));
    CHECK(hot_reload.run() == nullptr);
    hot_reload.reload(pack_of({rehearsed("'b'")}));
    CHECK(hot_reload.run()->hash() == later);
    CHECK(hot_reload.run()->world().scene.caption == "b");
    hot_reload.rewind(210);
    CHECK(hot_reload.run()->hash() == earlier);
    hot_reload.rewind(1000);
    CHECK(hot_reload.run()->ticks() == 0);
}

TEST_CASE("a hot reload session keeps its moment and its ship when the stage changes round it") {
    session::HotReloadSession hot_reload({});
    int first_length = 100;
    std::string edited = rehearsed("'a'");
    SUBCASE("an earlier section grows") { edited = rehearsed("'a'", 500); }
    SUBCASE("an earlier section shrinks") { edited = rehearsed("'a'", 10); }
    SUBCASE("the section is renamed") { edited.replace(edited.find("two"), 3, "2"); }
    SUBCASE("an earlier section is too long to play again") {
        first_length = 14'000;
        edited = rehearsed("'a'", first_length);
    }
    hot_reload.reload(pack_of({rehearsed("'a'", first_length)}));
    fly(hot_reload, first_length + 60);
    const glm::vec2 ship = hot_reload.run()->world().players[0].ship.position;

    hot_reload.reload(pack_of({edited}));
    CHECK(hot_reload.run()->ticks() == 60);
    CHECK(hot_reload.run()->section() == hot_reload.run()->sections().back());
    CHECK(hot_reload.run()->world().players[0].ship.position == ship);
}

TEST_CASE("a hot reload session gives the same answers, even if an edit changes the dialogue") {
    const auto talking = [](const std::string& more) {
        return newest_pack_of({"section('a', function() wait(10)\n"
                               "local _, word = ask('Which?', { 'this', 'that' })\n" +
                               more + " caption(word, 900) wait(900) end)"});
    };
    session::HotReloadSession hot_reload({});
    hot_reload.reload(talking(""));
    fly(hot_reload, 50);
    hot_reload.reload(talking(""));
    REQUIRE(hot_reload.run()->world().prompt);
    for (const sim::Button button : {sim::Button::down, sim::Button::fire}) {
        draw::Cues cues;
        hot_reload.tick(sim::Input{}.with(button), cues);
    }
    fly(hot_reload, 30);
    const int tick = hot_reload.run()->world().tick;
    const glm::vec2 ship = hot_reload.run()->world().players[0].ship.position;

    hot_reload.reload(talking("say('A new line')"));
    CHECK(hot_reload.run()->world().scene.caption == "that");
    CHECK(hot_reload.run()->world().tick == tick);
    CHECK(hot_reload.run()->world().players[0].ship.position == ship);
}

TEST_CASE("section jumps lead through every stage and round") {
    session::HotReloadSession hot_reload({.section = "two"});
    hot_reload.reload(pack_of({rehearsed("'a'"), "section('three', function() wait(9) end)"}));
    std::string visited;
    for (const int step : {0, 1, 1, -1, -1, -1}) {
        hot_reload.jump_section(step);
        visited += hot_reload.run()->section() + " ";
    }
    CHECK(visited == "two three one three two one ");
}

TEST_CASE_FIXTURE(Author, "mod dev shows a mistake with its source, and a save goes back") {
    open(rehearsed("'old'"));
    wait(198);
    tick({.interrupted = true});
    wait(50);
    CHECK(sees("(tick 99)"));

    SUBCASE("in a script") {
        save(rehearsed("misspelt"));
        CHECK(sees("a.lua:3"));
        CHECK(sees("3  caption(misspelt, 9000)"));
    }
    SUBCASE("in pack.toml") {
        const std::string sound = contents_of(folder.path() / "pack.toml");
        save(sound + "musik = 'boss'", "pack.toml");
        press(Action::xray);
        CHECK(sees("6  musik = 'boss'"));
        folder.write("pack.toml", sound);
        tick({.interrupted = true});
    }
    save(rehearsed("'new'"));
    CHECK(sees("new"));
    CHECK(sees("\"two\", 1.6 s (tick 99)"));
}

TEST_CASE_FIXTURE(Author, "holding rewind at an error does not lose the author's moment") {
    open("section('a', function() wait(999) end)");
    wait(99);
    save("section('a', function() error('blot') end)");
    press(Action::rewind);
    wait(40, {Action::rewind});
    tick();
    save("section('a', function() wait(999) end)");
    CHECK(sees("(tick 101)"));
}

TEST_CASE_FIXTURE(Author, "mod dev opens a pack that is broken from the start, and reloads art") {
    open("section('a',\n\tfunction(");
    CHECK(sees("2      function("));
    CHECK(stack.top().packs() == nullptr);
    save(rehearsed("'a'"));
    CHECK(sees("\"one\""));
    save("<svg width='77' height='9'/>", "looks/ship.svg");
    const auto& looks = stack.top().packs()->looks;
    CHECK(looks[*content::index_of(looks, "ship")].size.x == 77);
}

TEST_CASE_FIXTURE(Author, "mod dev's keys control time, the phase and the difficulty") {
    open(rehearsed("'a'"));
    press(Action::next);
    press(Action::faster);
    wait(50);
    CHECK(sees("(tick 103), phase 1 of 3"));
    press(Action::freeze);
    press(Action::step);
    press(Action::rewind);
    tick();
    CHECK(sees("(tick 44), phase 1 of 3"));
    press(Action::rewind);
    wait(15, {Action::rewind});
    press(Action::toggle);
    CHECK(sees("(tick 40), phase 1 of 3, Hard"));
    for (const char* phase : {"phase 2 of 3", "phase 3 of 3", "phase 3 of 3"}) {
        tick({.held = {Action::focus}, .pressed = {Action::next}});
        CHECK(sees(phase));
    }
    const std::size_t plain = frame().size();
    press(Action::xray);
    CHECK(frame().size() > plain);
    press(Action::pause);
    CHECK(stack.empty());
}

TEST_CASE_FIXTURE(Author, "mod dev plays a stage again when it ends") {
    open(calm_for(30));
    wait_to_see("cleared");
    wait_to_see("(tick 5)");
}

} // namespace tractrix::test
