#pragma once

#include "content/load.hpp"
#include "screens/menus/title.hpp"
#include "screens/play/play.hpp"
#include "screens/play/retry_key.hpp"
#include "screens/screen_stack.hpp"
#include "support/folders.hpp"
#include "ui/menu.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace tractrix::test {

/// A pack with one stage for each script.
inline std::shared_ptr<const content::PackList> pack_with(const std::vector<std::string>& scripts,
                                                          const std::string& more_toml = "") {
    const TempDir folder;
    std::string toml = "name = 'Trial'\napi = 1\n" + more_toml + "\n";
    for (std::size_t i = 0; i < scripts.size(); ++i) {
        const std::string name = "stage" + std::to_string(i + 1);
        folder.write(name + ".lua", scripts[i]);
        toml.append("[[stage]]\nname = '" + name + "'\n").append("script = '" + name + ".lua'\n");
    }
    folder.write("pack.toml", toml);
    return content::load_pack(folder.path(), assets_dir() / "base");
}

inline std::string calm_for(int ticks) {
    return "section('calm', function() wait(" + std::to_string(ticks) + ") end)";
}

/// Sits in front of the screens, starting at the title: presses things and reads what is drawn.
struct Player {
    Player() {
        static const auto campaign = pack_with({calm_for(6000)});
        context.campaign = campaign;
        stack.apply(ui::push(screens::title_screen(context)));
    }

    std::shared_ptr<session::Session> play(std::shared_ptr<const content::PackList> pack) {
        auto session = std::make_shared<session::Session>(run::RunSpec{.packs = std::move(pack)});
        stack.apply(ui::push(screens::play_screen(session)));
        return session;
    }

    void tick(const input::UiInput& input = {}) {
        cues = {};
        stack.update(input, context, cues);
        stack.use_spare_time(std::chrono::milliseconds(4));
    }

    void wait(int ticks, input::Actions held = {}) {
        for (int i = 0; i < ticks; ++i) {
            tick({.held = held});
        }
    }

    void press(input::Action action) {
        tick({.held = {action}, .pressed = {action}, .repeated = {action}});
    }

    /// Presses the retry key, and holds it for as long as a scored run asks.
    void hold_retry() {
        press(input::Action::retry);
        wait(screens::RetryKey::hold_ticks - 1, {input::Action::retry});
    }

    /// Clicks on the text.
    void choose(std::string_view label) {
        const std::optional<draw::Text> text = find(label);
        REQUIRE_MESSAGE(text, "nothing says ", label);
        tick({.pointer = {.at = text->at, .moved = true, .pressed = true}});
    }

    void wait_to_see(std::string_view words) {
        for (int i = 0; i < 600 && !sees(words); ++i) {
            tick();
        }
        REQUIRE_MESSAGE(sees(words), "nothing says ", words);
    }

    [[nodiscard]] draw::List frame() const {
        draw::List list;
        stack.top().draw(context, 0.5f, list);
        return list;
    }

    [[nodiscard]] std::optional<draw::Text> find(std::string_view words) const {
        for (const draw::Command& command : frame()) {
            const auto* text = std::get_if<draw::Text>(&command);
            if (text && text->text.find(words) != std::string::npos) {
                return *text;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool sees(std::string_view words) const { return find(words).has_value(); }

    [[nodiscard]] bool hears(std::string_view sound) const {
        return std::ranges::count(cues.sounds, sound, &draw::SoundCue::name) > 0;
    }

    ui::Context context;
    screens::ScreenStack stack;
    draw::Cues cues;
};

} // namespace tractrix::test
