#include "i18n/tr.hpp"
#include "replay/playback.hpp"
#include "screens/mod_player.hpp"
#include "screens/replay/replay_viewer.hpp"
#include "session/mod_dependencies.hpp"
#include "session/pack_text.hpp"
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

TEST_CASE_FIXTURE(ModPlayer,
                  "the menus show a mod in its own translation, and nothing else in it") {
    const InLanguage language("ja");
    const std::string setting =
        "description = 'Shared'\n[setting.pace]\nname = 'Pace'\nchoices = ['slow', 'quick']\n";
    add_mod("a", "", "requires = ['b']\n" + setting);
    add_mod("b", "", setting);
    std::string catalogue;
    for (const std::string id : {"The a", "The b", "Shared", "Pace", "slow", "Back", "MODS"}) {
        catalogue.append("msgid \"" + id).append("\"\nmsgstr \"<" + id).append(">\"\n");
    }
    data.write("mods/a/translations/ja.po", catalogue);
    choose(tr("Mods"));
    wait_to_see("<The a>");
    CHECK(sees("<Shared>"));
    for (const char* words : {"<The b>", "<Back>", "<MODS>"}) {
        CHECK_FALSE_MESSAGE(sees(words), words);
    }

    press(input::Action::toggle);
    for (const char* words : {"<The a>", "<Pace>", "<slow>"}) {
        CHECK_MESSAGE(sees(words), words);
    }
    CHECK_FALSE(sees("<Back>"));
    press(input::Action::back);
    press(input::Action::confirm);
    CHECK(sees("「<The a>」には \"The b\" が必要です"));
    press(input::Action::back);
    press(input::Action::down);
    CHECK(sees("Shared"));
    CHECK_FALSE(sees("<Shared>"));
}

TEST_CASE("each reason why mods do not fit is translated") {
    const InLanguage language("ja");
    const ModPlayer player;
    player.add_mod("old", "", "version = '1.0'");
    player.add_mod("partner", "", "requires = ['a']");
    const auto translated = [&](const files::Error& error) {
        return session::refusal_text(error.problem(), {}, player.context);
    };
    for (const auto& [toml, expected] : std::vector<std::pair<std::string, std::string>>{
             {"requires = ['absent']", "「The a」には「absent」が必要ですが、インストール"},
             {"requires = ['old']", "「The a」には「old」が必要ですが、オフ"},
             {"requires = ['partner >= 2']",
              "「partner」のバージョン2以降が必要ですが、今あるものには"},
             {"requires = ['partner']", R"(（"a" → "partner" → "a"）)"},
             {"conflicts = ['partner']", "「The a」は「The partner」と同時に使えません。"}}) {
        player.add_mod("a", "", toml);
        const session::InstalledPacks installed = session::list_installed(player.context);
        const session::ModSet set =
            session::mods_for(installed.front(), {"a", "partner"}, installed);
        const std::string text = translated(set.left_out.at("a"));
        CHECK_MESSAGE(text.find(expected) != std::string::npos, text);
    }

    player.add_mod("a", "", "requires = ['old >= 2']");
    session::InstalledPacks installed = session::list_installed(player.context);
    const auto refusal_of = [&](const std::string& id) {
        return translated(
            session::mods_for(installed.front(), {"a", "old"}, installed).left_out.at(id));
    };
    CHECK(refusal_of("a").find("今あるのは1.0です") != std::string::npos);
    installed.front().heading.conflicts = {{.id = "old"}};
    CHECK(refusal_of("old") == "「Voyage」は「The old」と同時に使えません");
}

} // namespace tractrix::test
