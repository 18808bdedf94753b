#include "files/text.hpp"
#include "i18n/pseudo.hpp"
#include "i18n/tr.hpp"
#include "support/language.hpp"

#include <doctest/doctest.h>

namespace tractrix::test {
namespace {

std::shared_ptr<const po::Catalogue> pack_in(std::string_view language, std::string_view text) {
    return std::make_shared<const po::Catalogue>(language, text, "pack.po");
}

} // namespace

TEST_CASE("the first of the system's languages that the game has is used") {
    const auto back_in = [](std::string_view choice, std::vector<std::string> system) {
        const InLanguage language(choice, std::move(system));
        return tr("Back");
    };
    CHECK(back_in("auto", {"ja_JP.UTF-8"}) == "戻る");
    CHECK(back_in("auto", {"xx", "", "ja-JP", "en"}) == "戻る");
    CHECK(back_in("auto", {"en_GB", "ja"}) == "Back");
    CHECK(back_in("auto", {"C"}) == "Back");
    CHECK(back_in("en", {"ja"}) == "Back");
    CHECK(back_in("JA", {"en"}) == "戻る");
}

TEST_CASE("a language is added with files alone, in as many domains as are wanted") {
    const TempDir folder;
    folder.write("pt_BR/game.po", R"(msgid "{} of {:.1f}" msgstr "{1:.1f}, {0}"
                                     msgid "Stage {}" msgstr "Fase {} }"
                                     msgctxt "verb" msgid "Fire" msgstr "Atirar")");
    folder.write("pt_BR/more.po",
                 R"(msgid "{} mod" msgid_plural "{} mods" msgstr[0] "um" msgstr[1] "{} vários")");
    const InLanguage language("pt-BR", {}, folder.path());
    CHECK(i18n::languages() == std::vector<std::string>{"en", "pt_br"});
    CHECK(tr("{} of {:.1f}", 1, 2.5) == "2.5, 1");
    CHECK(trn("{} mod", "{} mods", 1) == "um");
    CHECK(trn("{} mod", "{} mods", 3) == "3 vários");
    CHECK(trn("{} cat", "{} cats", 3) == "3 cats");
    CHECK(trc("verb", "Fire") == "Atirar");
    CHECK(tr("Fire") == "Fire");
    CHECK(tr("Stage {}", 2) == "Stage 2"); // fmt refuses the stray brace.
}

TEST_CASE("a later pack's translation wins, and a pack may have a language that the game lacks") {
    const InLanguage language("auto", {"de_DE", "ja"});
    i18n::use_pack_catalogues({pack_in("ja", R"(msgid "A" msgstr "1" msgid "B" msgstr "1")"),
                               pack_in("ja", R"(msgid "A" msgstr "2")")});
    CHECK(tr("A") + tr("B") + tr("Back") == "21戻る");
    i18n::use_pack_catalogues({pack_in("de", R"(msgid "A" msgstr "Ah")")});
    CHECK(tr("A") + tr("Back") == "AhBack");
}

TEST_CASE("the pseudo-language is 40% longer, and changes only text that has been extracted") {
    CHECK(files::count_characters(i18n::pseudo_translation("Abcde fghi")) == 14);
    CHECK(i18n::pseudo_translation("{fire}{:.1f}[c:") == "{fire}{:.1f}[c:");
    const InLanguage language(i18n::pseudo_language);
    CHECK(tr("Back") == i18n::pseudo_translation("Back"));
    CHECK(tr("Never extracted") == "Never extracted");
}

TEST_CASE("every translation that comes with the game can be used") {
    int files_read = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(assets_dir())) {
        if (file.path().extension() == ".po") {
            ++files_read;
            const po::Catalogue catalogue("", contents_of(file.path()), file.path().string());
            for (const files::Error& problem : catalogue.problems()) {
                FAIL_CHECK(std::string(problem.what()));
            }
        }
    }
    CHECK(files_read >= 2);
}

} // namespace tractrix::test
