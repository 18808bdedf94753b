// Visits every screen, and the campaign's text, in Japanese and in the pseudo-language. To look at
// them too, set TRACTRIX_PICTURES to a folder.

#include "i18n/tr.hpp"
#include "render/offscreen_renderer.hpp"
#include "screens/dev/mod_dev.hpp"
#include "screens/dev/pattern_viewer.hpp"
#include "screens/menus/demo.hpp"
#include "screens/mod_player.hpp"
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

    /// The campaign with one script changed, to reach a moment that would take long to play to. If
    /// `old_text` is empty, the whole script is replaced.
    [[nodiscard]] std::shared_ptr<const content::PackList>
    campaign_with(const std::string& script, std::string_view old_text,
                  std::string_view new_text) const {
        auto packs = std::make_shared<content::PackList>(*context.campaign);
        std::string& text = packs->in_order.front().sources.at(script).text;
        REQUIRE(text.find(old_text) != std::string::npos);
        text.replace(text.find(old_text), old_text.empty() ? text.size() : old_text.size(),
                     new_text);
        return packs;
    }

    void look_at_results(const session::Session& session, const std::string& name) {
        for (int i = 0; i < 3000 && stack.top().shows_gameplay(); ++i) {
            tick();
        }
        REQUIRE((session.run().stage_cleared() || session.run().result() != run::Result::running));
        wait(ui::input_delay_ticks);
        look(name);
    }

    void add_mod(const std::string& id, const std::string& more_toml = "") const {
        data.write("mods/" + id + "/pack.toml", ModPlayer::mod_manifest(id, more_toml));
        data.write("mods/" + id + "/main.lua", "");
    }

    /// Waits for the Mods menu's worker thread.
    void wait_for_check() {
        do {
            tick();
        } while (sees(tr("Checking…")));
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
    tourist.look_through("option", 17, Action::down);
    tourist.open("Controls");
    tourist.look_through("controls", 2, Action::next);
    tourist.look_through("pad-controls", 2, Action::next, false); // SDL names the buttons.
    tourist.press(Action::down);
    tourist.press(Action::confirm);
    tourist.look("rebinding", false);
    tourist.stack.apply(ui::to_menu());

    tourist.open("Scores");
    tourist.look("no-scores");
    tourist.press(Action::back);

    tourist.open("Replays");
    tourist.look_through("no-replays", 4, Action::right, false);
    tourist.press(Action::back);

    tourist.stack.apply(ui::push(screens::demo_screen(tourist.context)));
    tourist.wait(40);
    tourist.look("demo");
    tourist.press(Action::back);

    tourist.open("Practice");
    tourist.look("practice");
    tourist.press(Action::down);
    tourist.press(Action::down);
    tourist.press(Action::confirm);
    tourist.look("loadout");
    tourist.open("Start");
    tourist.look("practice-play");
    tourist.wait(90);
    tourist.press(Action::rewind);
    tourist.wait(20, {Action::rewind});
    tourist.look("rewinding");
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
    tourist.press(Action::xray);
    tourist.wait(screens::countdown_ticks);
    tourist.press(Action::retry);
    tourist.wait(5, {Action::retry});
    tourist.look("hold-to-retry");

    tourist.begin({.players = {{}, {}}});
    tourist.tick();
    tourist.look("join");
    tourist.press(Action::reel);
    tourist.look("join-partner");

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
    tourist.open("Keep for good");
    tourist.open("Race its ghost");
    tourist.look("race", false);
    tourist.press(Action::back);
    tourist.open("Watch");
    tourist.look("replay", false);
    tourist.stack.apply(ui::past_menu());

    tourist.open("Replays");
    tourist.press(Action::left);
    tourist.wait(3);
    tourist.press(Action::down);
    tourist.press(Action::confirm);
    tourist.open("Delete");
    tourist.look("replay-delete", false);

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

void tour_results(Tourist& tourist) {
    const content::PackList& campaign = *tourist.context.campaign;
    const std::string& first_stage = campaign.stages.front().script;
    auto session =
        tourist.begin({.packs = tourist.campaign_with(
                           first_stage, "", "section('Round 1', function() wait(300) end)")});
    tourist.wait(300);
    tourist.wait_to_see(tr("Grade"));
    tourist.look("tally");
    tourist.look_at_results(*session, "stage-clear");

    const std::string_view deadly = R"(
local mine = enemy { name = "drone", hp = 9999 }
section("Round 1", function()
  earn(12345)
  while true do
    mine(ship.x, ship.y)
    wait(30)
  end
end))";
    const run::RunSpec doomed{.packs = tourist.campaign_with(first_stage, "", deadly)};
    session = tourist.begin(doomed);
    tourist.look_at_results(*session, "game-over");
    tourist.choose(tr("Continue, with the score at zero"));
    tourist.look_at_results(*session, "game-over-continued");

    session = std::make_shared<session::Session>([&] { return replay::Recorder(doomed); });
    tourist.stack.apply({ui::Transition::Close::to_menu, screens::play_screen(session)});
    tourist.look_at_results(*session, "game-over-practice");

    const auto challenge = std::ranges::find_if(
        campaign.modes, [](const content::Mode& mode) { return content::is_challenge(mode.id); });
    session = tourist.begin(
        {.packs = tourist.campaign_with(challenge->stages.front().script, "", calm_for(5)),
         .mode = challenge->id});
    tourist.look_at_results(*session, "challenge-results");

    // A run that starts at a late round is first offered an upgrade for each round before it.
    session = tourist.begin({.mode = "endless", .section = "Round 9"});
    for (int offer = 0; offer < 8; ++offer) {
        tourist.wait(60);
        REQUIRE(session->run().world().prompt);
        tourist.look(fmt::format("upgrade{}", offer));
        tourist.press(Action::fire);
    }
}

/// Each step is changed to show its hint, make a sound, and then pass by itself.
void tour_tutorial(Tourist& tourist) {
    const auto packs = tourist.campaign_with("tutorial/steps.lua", "return done >= step.goal", R"(
    stuck = true
    if now() - last_success == 20 then sound("tally") end
    return now() - last_success > 20)");
    for (const auto& [players, steps] : {std::pair{1U, 13}, {2U, 5}}) {
        const auto session = tourist.begin(
            {.packs = packs, .players = std::vector<run::PlayerSpec>(players), .mode = "tutorial"});
        int step = 0;
        for (int i = 0; i < 3000 && session->run().section() != "streaks"; ++i) {
            tourist.cues = {};
            session->tick({},
                          tourist.cues); // Not through the screen, which would wait for a partner.
            if (tourist.hears("tally")) {
                tourist.look(fmt::format("tutorial{}-{:02}", players, step++));
            }
        }
        CHECK(step == steps);
    }
}

void tour_mods(Tourist& tourist) {
    tourist.open("Mods");
    tourist.wait(3);
    const std::filesystem::directory_iterator examples(assets_dir() / "mods");
    for (auto left = std::distance(examples, {}); left > 0; --left) {
        tourist.wait_for_check();
        tourist.look(fmt::format("mods{:02}", left), false);
        tourist.press(Action::down);
    }
    tourist.press(Action::up);
    tourist.press(Action::toggle);
    tourist.look("pack-settings");
    tourist.stack.apply(ui::past_menu());

    tourist.add_mod("a", "requires = ['absent']");
    tourist.add_mod("b", "requires = ['d >= 9']");
    tourist.add_mod("c", "requires = ['d', 'e']");
    tourist.add_mod("d");
    tourist.add_mod("e");
    tourist.context.profile.mods.on = {"gone"};
    tourist.context.in_browser = true;
    tourist.open("Mods");
    tourist.wait(3);
    for (const std::string id : {"a", "b", "c"}) {
        tourist.wait_for_check();
        tourist.look("mod-" + id, false);
        tourist.press(Action::confirm);
        tourist.look("mod-dialog-" + id, false);
        tourist.press(Action::back);
        tourist.press(Action::down);
    }
    for (int row = 0; row < 6; ++row) {
        tourist.press(Action::up);
    }
    tourist.look("mod-missing", false);
    tourist.tick({.dropped_file = (assets_dir() / "mods" / "comet").string()});
    tourist.look("mod-dropped");
}

void tour_dev_screens(Tourist& tourist) {
    auto duel = pack_with({R"(
local phase = { name = "p", hp = 900, ticks = 900, run = function() wait(900) end }
local rival = boss { name = "b", phases = { phase, phase } }
section("a long name", function() wait_for(rival(800, 200)) end))"});
    tourist.stack.apply(ui::push(screens::mod_dev_screen(
        {.load = [&] { return duel; },
         .saved = [] { return false; },
         .say = [](const std::string& news) { CHECK(news.starts_with("loaded in ")); }},
        {})));
    tourist.wait(60);           // The name of the phase slides in.
    tourist.look("dev", false); // The section has the name that its author gave it.
    tourist.tick({.held = {Action::focus}, .pressed = {Action::next}});
    tourist.wait(60);
    tourist.tick({.interrupted = true});
    tourist.look("dev-held", false);
    tourist.stack.show_error(files::Error({"a/b.lua", 1}, "a/b"));
    tourist.look("dev-error");

    tourist.stack.apply(ui::replace(
        screens::pattern_viewer(tourist.context, assets_dir() / "mods" / "bulletml" / "patterns",
                                0.5, [] { return false; })));
    tourist.wait(60);
    tourist.look("patterns", false);
    tourist.press(Action::xray);
    tourist.look("patterns-x-ray", false);
}

} // namespace

TEST_CASE("no text is cut off, overlaps, shows a box or goes untranslated") {
    const auto take = [](void (*tour)(Tourist&)) {
        for (const std::string_view code : {std::string_view("ja"), i18n::pseudo_language}) {
            Tourist tourist(code);
            tour(tourist);
        }
    };
    SUBCASE("menus") { take(tour_menus); }
    SUBCASE("game") { take(tour_a_game); }
    SUBCASE("campaign") { take(tour_campaign); }
    SUBCASE("results") { take(tour_results); }
    SUBCASE("tutorial") { take(tour_tutorial); }
    SUBCASE("mods") { take(tour_mods); }
    SUBCASE("dev") { take(tour_dev_screens); }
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
