#pragma once

#include "content/pack.hpp"
#include "draw/bindings.hpp"
#include "draw/text.hpp"
#include "draw/ui_input.hpp"
#include "files/error.hpp"
#include "math/random.hpp"
#include "platform/audio.hpp"
#include "sim/difficulty.hpp"
#include "view/view.hpp"

#include <filesystem>
#include <functional>
#include <memory>

namespace tractrix::screens {

/// What all screens share.
struct Context {
    std::filesystem::path assets;   ///< Holds `base` and `campaign`.
    std::filesystem::path data_dir; ///< Where the player's own files belong.
    std::shared_ptr<const content::Pack> campaign;
    math::Random seeds; ///< Gives each new game its seed.
    /// Tells the player of something that went wrong but need not stop play.
    std::function<void(const files::Error&)> warn = [](const files::Error& /*error*/) {};

    // The loop keeps these up to date.
    draw::TextMetrics metrics;
    draw::Prompts prompts;

    // The player's choices. A screen changes them here, and the loop carries them out.
    sim::Difficulty difficulty = sim::Difficulty::normal;
    view::Preferences preferences;
    draw::Bindings bindings = draw::default_bindings();
    platform::Volumes volumes;
};

} // namespace tractrix::screens
