#include "end_to_end/process.hpp"

#include <doctest/doctest.h>

namespace tractrix::test {

TEST_CASE("the language changes the picture and not the JSON, wherever it is named") {
    const TempDir folder;
    const std::string file = (folder.path() / "shot.png").string();
    const auto sim = [&](Arguments words, const Environment& environment) {
        words.insert(words.end(), {"--ticks", "100", "--screenshot", file});
        const Finished game = run_game(words, environment);
        REQUIRE_MESSAGE(game.status == 0, game.err);
        return std::pair{game.out, contents_of(file)};
    };
    const auto english = sim({"sim", "--language", "en"}, {{"LANGUAGE", "ja"}});
    const auto japanese = sim({"--language", "ja", "sim"}, {});
    CHECK(japanese.first == english.first);
    CHECK((japanese.second != english.second));
    CHECK((sim({"sim"}, {{"LANGUAGE", ""}, {"LC_ALL", "ja_JP.UTF-8"}, {"LANG", "en_GB"}}) ==
           japanese));

    const Finished unknown = run_game({"sim", "--language", "xx"});
    CHECK(unknown.status == 2);
    CHECK(unknown.err.find(R"(unknown language "xx"; choose one of en, ja)") != std::string::npos);
}

TEST_CASE("a modder extracts a pack's text, and mod check names a bad translation") {
    const TempDir pack;
    pack.write("pack.toml", "name = 'Café'\napi = 2\n[[stage]]\nname = 'Sea'\nscript = 'a.lua'\n");
    pack.write("a.lua", "section('calm', function() caption(tr('Wave {}', 1)) wait(5) end)");
    const std::string tool = (source_dir() / "cmake/translations/translations.py").string();
    const Finished extracted = run_to_end({tool, "pack", pack.path().string(), "ja"});
    REQUIRE_MESSAGE(extracted.status == 0, extracted.err);
    std::string text = contents_of(pack.path() / "translations/ja.po");
    for (const std::string id : {"Café", "Sea", "calm", "Wave {}"}) {
        REQUIRE_MESSAGE(text.find("msgid \"" + id + '"') != std::string::npos, id);
    }

    const std::string_view entry = "Wave {}\"\nmsgstr \"";
    pack.write("translations/ja.po", text.insert(text.find(entry) + entry.size(), "波"));
    const Finished checked = run_game({"mod", "check", pack.path().string()});
    CHECK((checked.out + checked.err).find("its placeholders must be {0}") != std::string::npos);
}

} // namespace tractrix::test
