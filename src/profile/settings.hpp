// The player's settings, and their form in settings.toml. That file is meant to be edited by hand,
// so it is written with comments and read leniently.
#pragma once

#include "input/bindings.hpp"
#include "profile/lenient_table.hpp"
#include "sim/difficulty.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tractrix::profile {

inline constexpr int settings_version = 2;

/// How much detail to draw when there is no GPU.
enum class PictureQuality : std::uint8_t { automatic, high, medium, low };
inline constexpr std::array<std::string_view, 4> quality_names{"automatic", "high", "medium",
                                                               "low"};

/// The player's choices. Every number is a percentage.
struct Settings {
    std::string name;              ///< The last one put to a high score.
    std::string language = "auto"; ///< What `i18n::set_language` takes.
    sim::Difficulty difficulty = sim::Difficulty::normal;
    bool auto_fire = false;
    int game_speed = 100;

    bool fullscreen = false;
    bool vsync = true;
    PictureQuality quality = PictureQuality::automatic;
    int background_dimming = 0;
    int shot_opacity = 100;
    int screen_shake = 100;
    bool flashes = true;
    bool high_contrast = false;

    int music_volume = 70;
    int effects_volume = 100;

    int dead_zone = 30;
    bool rumble = true;
    input::Controls controls = input::default_bindings().controls;

    bool operator==(const Settings&) const = default;
};

struct Range {
    int min;
    int max;
};

/// What one of the percentages may be.
[[nodiscard]] Range range_of(int Settings::*setting);

[[nodiscard]] input::Bindings bindings_of(const Settings& settings);

/// The platform's own spelling of a control's name, or nothing if there is no such control.
using KeyNameLookup = std::optional<std::string> (*)(const input::Control& control);

/// With no `key_name_lookup`, every name of a control is taken on trust.
[[nodiscard]] Settings read_settings(LenientTable& document,
                                     KeyNameLookup key_name_lookup = nullptr);
[[nodiscard]] std::string to_toml(const Settings& settings);

/// Makes in `other` just those changes that lead from `before` to `after`.
void apply_changes(const Settings& before, const Settings& after, Settings& other);

} // namespace tractrix::profile
