// The reader of .po files, checked against GNU gettext's own tools where they have an opinion.

#include "po/catalogue.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"
#include "support/mutate.hpp"

#include <fmt/format.h>

#include <array>

namespace tractrix::test {
namespace {

constexpr std::string_view polish_rule =
    "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";

std::string header_with(std::string_view rule) {
    return fmt::format("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                       "\"Plural-Forms: {}\\n\"\n",
                       rule);
}

const std::string sample_po = header_with(polish_rule) + R"(
#. A note
#: a.lua:1
msgid "Ship"
msgstr "Sta" "tek"

msgctxt "verb"
msgid ""
"Ship"
msgstr "Wy\305\233lij \"\x41\"\t\\\n!"

#, fuzzy, no-c-format
#| msgid "Bombs"
msgid "Bomb"
msgstr "Bomby"

#, fuzzy
#~ msgid "Old"
#~ msgstr "Stary"

msgid "{} ship"
msgid_plural "{} ships"
msgstr[0] "jeden statek"
msgstr[1] "{} statki"
msgstr[2] "{} statków"

msgid "Empty"
msgstr ""
)";

po::Catalogue catalogue_of(std::string_view bytes) { return {"pl_PL", bytes, "pl.po"}; }

void check_sample(const std::string& bytes) {
    const po::Catalogue catalogue = catalogue_of(bytes);
    CHECK(catalogue.problems().empty());
    CHECK(catalogue.find({.id = "Ship"}) == "Statek");
    CHECK(catalogue.find({.context = "verb", .id = "Ship"}) == "Wyślij \"A\"\t\\\n!");
    for (const char* unused : {"Bomb", "Old", "Empty", ""}) {
        CHECK(catalogue.find({.id = unused}).empty());
    }
    CHECK(catalogue.find({"", "{} ship", "{} ships", 1}) == "jeden statek");
    CHECK(catalogue.find({"", "{} ship", "{} ships", 22}) == "{} statki");
    CHECK(catalogue.find({"", "{} ship", "{} ships", 12}) == "{} statków");
}

bool succeeds_in(const TempDir& folder, const std::string& command) {
    return std::system(
               fmt::format("cd '{}' && ({}) 2>errors", folder.path().string(), command).c_str()) ==
           0;
}

} // namespace

TEST_CASE("a .po file reads the same as Windows saves it, and as gettext's tools rewrite it") {
    check_sample(sample_po);
    std::string windows = "\xEF\xBB\xBF";
    for (const char byte : sample_po) {
        windows += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    check_sample(windows);

    const TempDir folder;
    folder.write("in.po", sample_po);
    for (const char* command :
         {"msgcat --width=20 --indent in.po", "msgcat --escape --sort-output in.po",
          "msgfmt -o- in.po | msgunfmt"}) {
        CAPTURE(command);
        REQUIRE(succeeds_in(folder, command + std::string(" >out.po")));
        check_sample(contents_of(folder.path() / "out.po"));
    }
}

TEST_CASE("what msgfmt refuses is refused with its file and line") {
    const TempDir folder;
    for (const auto& [text, where] : std::to_array<std::pair<const char*, const char*>>(
             {{"\nmsgid \"a\nmsgstr \"b\"\n", "pl.po:2: this line lacks"},
              {"msgid \"a\"\nmsgid \"b\"\nmsgstr \"\"\n", "pl.po:2: msgstr should"},
              {"msgid \"a\"\nmsgstr “b”\n", "pl.po:2: the text must be in straight"},
              {"msgid \"a\"\nmsgstr \"\\q\"\n", "pl.po:2: this line has an unknown escape"},
              {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n", "pl.po:3: \"a\" has"},
              {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"\"\n", "pl.po:3: msgstr[0] should"},
              {"msgid \"a\"", "pl.po:1: the file ends"}})) {
        const std::string bytes = text;
        CHECK_REFUSED(catalogue_of(bytes), where);
        folder.write("bad.po", bytes);
        CHECK_FALSE(succeeds_in(folder, "msgfmt bad.po"));
    }
}

TEST_CASE("a plural rule gives the forms that the same expression gives in C++") {
    const po::PluralRule polish(polish_rule, {});
    const po::PluralRule arithmetic(
        "nplurals=9; plural=!n + 2 * (n / 3 % 4) - (n > 5 == 1 && n < 9);", {});
    for (std::size_t n = 0; n < 300; ++n) {
        const bool few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20);
        const std::size_t plural = few ? 1 : 2;
        CHECK(polish.form_for(n) == (n == 1 ? 0 : plural));
        CHECK(arithmetic.form_for(n) ==
              (n == 0 ? 1 : 0) + 2 * (n / 3 % 4) - (n > 5 && n < 9 ? 1 : 0));
    }
    CHECK(po::PluralRule("nplurals=2; plural=n/0 + 7;", {}).form_for(1) == 0);
    for (const std::string& rule :
         {std::string("nplurals=2; plural=n ? 1;"), std::string("plural=0"),
          "nplurals=2; plural=" + std::string(100'000, '(')}) {
        CHECK_REFUSED(catalogue_of(header_with(rule)), "pl.po:1: the header's Plural-Forms");
    }
}

TEST_CASE("a translation is used only if it has the placeholders of the original") {
    const auto with = [](std::string_view translation) {
        return catalogue_of(
            fmt::format("\nmsgid \"{{}} {{:.1f}} {{fire}}\"\nmsgstr \"{}\"", translation));
    };
    CHECK(with("{fire} {1:.1f} {{x}} {0} {0}").problems().empty());
    for (const char* wrong : {"{} {:.1f}", "{} {:.1f} {fire} {}", "{:999999999} {:.1f} {fire}",
                              "{} {1:.1f} {fire}", "{} {:.1f} {bomb}"}) {
        const po::Catalogue catalogue = with(wrong);
        CHECK(catalogue.find({.id = "{} {:.1f} {fire}"}).empty());
        REQUIRE(catalogue.problems().size() == 1);
        CHECK(catalogue.problems()[0].where().line == 2);
    }
}

TEST_CASE("a damaged .po file is read or refused, and does nothing worse") {
    std::mt19937 random(19);
    int refused = 0;
    const int rounds = fuzz_rounds(500);
    for (int i = 0; i < rounds; ++i) {
        const std::string bytes =
            mutated(sample_po, random, {"\"", "\\", "{", "}", "msgstr[1]", "\n", "("});
        const auto read = [&] {
            return catalogue_of(bytes).find({"", "{} ship", "{} ships", 5}).size();
        };
        refused += message_of(read) == "no error" ? 0 : 1;
    }
    CHECK(refused > 0);
    CHECK(refused < rounds);
}

} // namespace tractrix::test
