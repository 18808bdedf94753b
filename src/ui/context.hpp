// The state that every screen shares: the folders, the campaign, the player's profile and a few
// services from the platform. The main loop passes it to each screen as an argument, so screens
// need no global variables.

#pragma once

#include "content/pack.hpp"
#include "draw/text.hpp"
#include "files/error.hpp"
#include "input/ui_input.hpp"
#include "math/random.hpp"
#include "profile/profile.hpp"
#include "sim/difficulty.hpp"
#include "view/view.hpp"

#include <filesystem>
#include <functional>
#include <memory>

namespace tractrix::ui {

struct Context {
    std::filesystem::path assets;   ///< The folder that holds the `base` and `campaign` packs.
    std::filesystem::path data_dir; ///< Where the player's own files belong.
    std::shared_ptr<const content::PackList> campaign;
    math::Random seeds; ///< Gives each new game its seed.
    /// Tells the player of something that went wrong but need not stop play.
    std::function<void(const files::Error&)> warn = [](const files::Error& /*error*/) {};

    /// Screens may change the profile. The main loop applies its settings, and saves it whenever no
    /// game is being played.
    profile::Profile profile;
    /// If a screen changes the difficulty, the main loop copies it into the profile's settings.
    sim::Difficulty difficulty = sim::Difficulty::normal;

    // The main loop keeps the fields below up to date.
    draw::TextMetrics metrics;
    input::Prompts prompts;
    view::Preferences preferences;
    bool in_browser = false; ///< If so, the player cannot open `data_dir`.
    /// Returns the text that is printed on a key or a button.
    std::function<std::string(const input::Control&)> label = [](const input::Control& control) {
        return control.name;
    };
};

} // namespace tractrix::ui
