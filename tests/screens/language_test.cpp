#include "replay/playback.hpp"
#include "screens/mod_player.hpp"
#include "screens/replay/replay_viewer.hpp"
#include "support/language.hpp"

namespace tractrix::test {
namespace {

constexpr std::string_view greeter_japanese = R"(
msgid ""
msgstr "Plural-Forms: nplurals=1; plural=0;\n"
msgid "Hello"
msgstr "こんにちは"
msgid "Comet"
msgstr "彗星"
msgid "{} hit on {}"
msgid_plural "{} hits on {}"
msgstr[0] "{1}に{0}発"
msgctxt "verb"
msgid "Fire {}"
msgstr "{}を撃て"
msgid "Broken {}"
msgstr "{0:999999999} {7}"
)";

constexpr std::string_view greeter_script = R"(
hud(function(h)
  h:text(100, 100, "Hello")
  h:text(100, 130, trn("{} hit on {}", "{} hits on {}", 3, tr "Comet") .. "!")
  h:text(100, 160, trc("verb", "Fire {}", trn("{} hit on {}", "{} hits on {}", 1, "it")))
  h:text(100, 190, tr("Broken {}", 1))
end)
on("stage_started", function() earn(#tr "Hello" + #tr("Broken {}", 1)) end)
)";

struct GreetedPlayer : ModPlayer {
    GreetedPlayer() {
        add_mod_and_switch_on("greeter", std::string(greeter_script));
        data.write("mods/greeter/translations/ja.po", greeter_japanese);
        choose("Start");
        wait(5);
    }

    InLanguage language{"en"};
};

} // namespace

TEST_CASE_FIXTURE(GreetedPlayer, "the setting changes a mod's text at once, in mid-game") {
    CHECK(sees("3 hits on Comet!"));
    CHECK(sees("Fire 1 hit on it"));
    press(input::Action::pause);
    choose("Options");
    press(input::Action::right);
    CHECK(context.profile.settings.language == "ja");
    CHECK(sees("日本語"));
    press(input::Action::back);
    for (const char* words :
         {"メニューに戻る", "残機", "こんにちは", "彗星に3発!", "itに1発を撃て", "Broken 1"}) {
        CHECK_MESSAGE(sees(words), words);
    }
}

TEST_CASE_FIXTURE(GreetedPlayer,
                  "a replay verifies in any language, and is shown in the viewer's") {
    wait(60);
    leave_play();
    const auto file = replay::list(data.path(), replay::Category::recent).at(0);
    i18n::set_language("ja");
    CHECK_NOTHROW(std::ignore = replay::verify(replay::load(file)));
    stack.apply(ui::push(screens::replay_viewer_screen(file, context)));
    wait(10);
    CHECK(sees("彗星に3発!"));
}

} // namespace tractrix::test
