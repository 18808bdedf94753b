// Visits every screen, and the campaign's text, in Japanese and in the pseudo-language. To look at
// them too, set TRACTRIX_PICTURES to a folder.

#include "i18n/tr.hpp"
#include "render/offscreen_renderer.hpp"
#include "screens/player.hpp"
#include "screens/text_layout.hpp"
#include "support/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>

namespace tractrix::test {
namespace {

using input::Action;

/// Letters with no accents, in the pseudo-language, were never translated. These few need not be.
bool is_untranslated(const std::string& text) {
    static const std::regex word("[A-Za-z]{3}");
    static const std::regex allowed(
        "[a-z]/[a-z]|°|Shift|Space|Return|Esc|Enter|Backspace|Page|Pg|Tab|^(Up|Down|Left|Right)$|"
        "III|SDL|FreeType|toml");
    return std::regex_search(text, word) && !std::regex_search(text, allowed);
}

struct TourFolders {
    TempDir data;
};

struct Tourist : TourFolders, Player {
    explicit Tourist(std::string_view code) : language(code) {
        static const auto campaign =
            content::load_pack(assets_dir() / "campaign", assets_dir() / "base");
        context.assets = assets_dir();
        context.data_dir = data.path();
        context.profile = profile::Profile(data.path());
        context.campaign = campaign;
        context.metrics = layout.metrics();
        context.prompts.names = {"↑",  "↓",   "←", "→", "Z",   "Shift",     "C",
                                 "X",  "Esc", "R", "Z", "Esc", "PgDn",      "PgUp",
                                 "F1", "P",   ".", "-", "=",   "Backspace", "B"};
        stack.apply({ui::Transition::Close::all, screens::title_screen(context)});
        tick();
    }

    /// `all_ours` is false where the screen shows text that is not the game's, such as a mod's
    /// name.
    void look(const std::string& name, bool all_ours = true) {
        const draw::List list = frame();
        const std::vector<TextLayout::Line> lines = layout.lines_of(list);
        std::set<std::string> faults = layout.faults_of(lines);
        for (const TextLayout::Line& line : lines) {
            if (all_ours && i18n::chosen_language() == i18n::pseudo_language &&
                is_untranslated(line.text.text)) {
                faults.insert("not translated: " + line.text.text);
            }
        }
        CHECK_MESSAGE(faults.empty(), fmt::format("{} in {}: {}", name, i18n::chosen_language(),
                                                  fmt::join(faults, "\n")));
        if (const char* folder = std::getenv("TRACTRIX_PICTURES")) {
            static render::OffscreenRenderer offscreen({960, 540}, render::Driver::software);
            const auto packs = stack.top().packs();
            render::save_png(offscreen.render(*(packs ? packs : context.campaign), list),
                             fmt::format("{}/{}-{}.png", folder, i18n::chosen_language(), name));
        }
    }

    /// Clicks on the row that says just this, even if a heading has the same words.
    void open(std::string_view label) {
        glm::vec2 at{-1, -1};
        for (const TextLayout::Line& line : layout.lines_of(frame())) {
            at = line.text.text == tr(label) && line.text.size > 14 && line.text.size < 20
                     ? line.bounds.centre
                     : at;
        }
        REQUIRE_MESSAGE(at.x >= 0, "nothing says ", label);
        tick({.pointer = {.at = at, .moved = true, .pressed = true}});
        tick();
    }

    void look_through(const std::string& name, int count, Action next, bool all_ours = true) {
        for (int i = 0; i < count; ++i) {
            look(fmt::format("{}{:02}", name, i), all_ours);
            press(next);
        }
    }

    std::shared_ptr<session::Session> begin(run::RunSpec spec) {
        spec.packs = spec.packs ? spec.packs : context.campaign;
        auto session = std::make_shared<session::Session>(spec, context);
        stack.apply({ui::Transition::Close::to_menu, screens::play_screen(session)});
        return session;
    }

    InLanguage language;
    TextLayout layout;
};

void tour_menus(Tourist& tourist) {
    tourist.look("title");
    tourist.open("How to play");
    tourist.look("how-to-play");
    tourist.press(Action::back);

    tourist.open("Start");
    tourist.press(Action::down);
    tourist.look_through("new-game", 7, Action::right);
    tourist.press(Action::back);

    tourist.open("Challenges");
    tourist.look_through("challenge", 20, Action::down);
    tourist.press(Action::right);
    tourist.look_through("medal", 14, Action::down);
    tourist.press(Action::right);
    tourist.look_through("figure", 6, Action::down);
    tourist.press(Action::back);

    tourist.open("Options");
    tourist.look_through("option", 14, Action::down);
    tourist.open("Controls");
    tourist.look_through("controls", 2, Action::next);
    tourist.press(Action::down);
    tourist.press(Action::confirm);
    tourist.look("rebinding", false);
    tourist.stack.apply(ui::to_menu());

    tourist.open("Mods");
    tourist.wait(30);
    tourist.look("mods", false);
    tourist.press(Action::back);

    tourist.open("Practice");
    tourist.look("practice");
    tourist.press(Action::down);
    tourist.press(Action::down);
    tourist.press(Action::confirm);
    tourist.look("loadout");
    tourist.open("Start");
    tourist.look("practice-play");
    tourist.stack.apply(ui::past_menu());
}

void tour_a_game(Tourist& tourist) {
    tourist.begin({});
    tourist.wait(120);
    tourist.press(Action::pause);
    tourist.look("pause");
    tourist.press(Action::pause);
    tourist.press(Action::xray);
    tourist.look("x-ray");

    tourist.begin({.players = {{}, {}}});
    tourist.tick();
    tourist.look("join");

    const auto short_game =
        pack_with({"section('1', function() pickup('score', ship.x, ship.y) wait(30) end)"});
    tourist.begin({.packs = short_game});
    tourist.wait_to_see(tr("ALL CLEAR"));
    tourist.wait(ui::input_delay_ticks);
    tourist.look("results", false);
    tourist.press(Action::confirm);
    tourist.tick({.text = "弾幕"});
    tourist.tick({.composition = "たろう"});
    tourist.look("name");
    tourist.tick({.text = "太郎"});
    tourist.tick({.pressed = {Action::pause}});
    tourist.look("scores", false);

    tourist.stack.apply(ui::to_menu());
    tourist.open("Replays");
    tourist.look("replays", false); // The path of the folder may take several lines.
    tourist.press(Action::down);
    tourist.press(Action::confirm);
    tourist.look("replay-actions", false);
    tourist.open("Race its ghost");
    tourist.look("race", false);
    tourist.press(Action::back);
    tourist.open("Watch");
    tourist.look("replay", false);
    tourist.stack.apply(ui::past_menu());

    tourist.stack.show_error(files::Error({"a/b.lua", 1}, "a/b"));
    tourist.look("error");
}

void tour_campaign(Tourist& tourist) {
    const auto look_after = [&](int ticks, const std::string& name) {
        tourist.wait(ticks);
        tourist.look(name);
    };
    for (int stage = 1; stage <= 5; ++stage) {
        tourist.begin({.stage = stage, .invulnerable = true});
        look_after(100, fmt::format("stage{}-title", stage));
        look_after(200, fmt::format("stage{}-note", stage));
    }
    tourist.begin({.section = "harmonograph", .invulnerable = true});
    look_after(60, "boss-speech");
    look_after(400, "boss");
    tourist.begin({.section = "ending", .invulnerable = true});
    look_after(780, "ending");
    look_after(620, "credits");
    for (const content::Mode& mode : tourist.context.campaign->modes) {
        const std::string name = "mode-" + mode.id.substr(mode.id.find(':') + 1);
        tourist.begin({.mode = mode.id, .invulnerable = true});
        look_after(mode.id == "tutorial" ? 400 : 20, name);
        if (content::is_challenge(mode.id)) {
            tourist.press(Action::up);
            look_after(20, name + "-begun");
        }
    }
}

} // namespace

TEST_CASE("no text is cut off, overlaps, shows a box or goes untranslated") {
    for (const std::string_view code : {std::string_view("ja"), i18n::pseudo_language}) {
        for (const auto tour : {tour_menus, tour_a_game, tour_campaign}) {
            Tourist tourist(code);
            tour(tourist);
        }
    }
}

TEST_CASE("the fonts have every character of the Japanese translations") {
    const TextLayout layout;
    for (const auto& file : std::filesystem::recursive_directory_iterator(assets_dir())) {
        if (file.path().extension() != ".po") {
            continue;
        }
        for (const po::Entry& entry : po::read_entries(contents_of(file.path()), "")) {
            CHECK_MESSAGE(!layout.shows_a_box(entry.translations[0]), entry.translations[0]);
        }
    }
}

} // namespace tractrix::test
