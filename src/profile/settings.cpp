#include "profile/settings.hpp"

#include "files/text.hpp"
#include "input/rebind.hpp"
#include "profile/save_file.hpp"
#include "profile/scores.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>

namespace tractrix::profile {
namespace {

struct Switch {
    const char* key;
    bool Settings::*member;
};

struct Percentage {
    const char* key;
    int Settings::*member;
    Range range;
};

// These keys are in players' files, so they never change.
constexpr std::array<Switch, 6> switches{{{"auto_fire", &Settings::auto_fire},
                                          {"fullscreen", &Settings::fullscreen},
                                          {"vsync", &Settings::vsync},
                                          {"flashes", &Settings::flashes},
                                          {"high_contrast", &Settings::high_contrast},
                                          {"rumble", &Settings::rumble}}};

constexpr std::array<Percentage, 7> percentages{
    {{"game_speed", &Settings::game_speed, {.min = 50, .max = 100}},
     {"music_volume", &Settings::music_volume, {.min = 0, .max = 100}},
     {"effects_volume", &Settings::effects_volume, {.min = 0, .max = 100}},
     {"background_dimming", &Settings::background_dimming, {.min = 0, .max = 100}},
     {"shot_opacity", &Settings::shot_opacity, {.min = 20, .max = 100}},
     {"screen_shake", &Settings::screen_shake, {.min = 0, .max = 100}},
     {"dead_zone", &Settings::dead_zone, {.min = 5, .max = 80}}}};

constexpr std::array<const char*, input::action_count> action_keys{
    "up",   "down",   "left",  "right",   "fire",   "focus",  "reel",
    "bomb", "pause",  "retry", "confirm", "back",   "next",   "previous",
    "xray", "freeze", "step",  "slower",  "faster", "rewind", "toggle"};
static_assert(action_keys.back() != nullptr, "every action needs a key");

const char* key_of(input::Action action) {
    return action_keys.at(static_cast<std::size_t>(action));
}
const char* key_of(input::Device device) {
    return device == input::Device::pad ? "pad" : "keyboard";
}

/// The real controls among those listed for an action.
std::vector<std::string> read_names(LenientTable& table, input::Action action, input::Device device,
                                    KeyNameLookup key_name_lookup) {
    std::vector<std::string> written;
    std::vector<std::string> names;
    if (table.read(key_of(action), written) && written.empty()) {
        table.reject(key_of(action), fmt::format("{} must list at least one name", key_of(action)));
    }
    for (const std::string& name : written) {
        const std::optional<std::string> spelt =
            key_name_lookup ? key_name_lookup({device, name}) : name;
        if (!spelt) {
            table.reject(key_of(action),
                         fmt::format("a {} has no \"{}\"", key_of(device), files::printable(name)));
        } else if (names.size() == input::max_controls) {
            table.reject(key_of(action), fmt::format("{} may list at most {} names", key_of(action),
                                                     input::max_controls));
        } else if (std::find(names.begin(), names.end(), *spelt) == names.end()) {
            names.push_back(*spelt);
        }
    }
    return names;
}

void read_controls(LenientTable& table, input::Device device, KeyNameLookup key_name_lookup,
                   input::Controls& controls) {
    for (const input::Action action : input::all_actions) {
        if (const auto names = read_names(table, action, device, key_name_lookup); !names.empty()) {
            input::set_names(controls, action, device, names);
        }
    }
    table.finish();
    for (const input::BindingConflict& clash : input::resolve_conflicts(controls, device)) {
        table.reject(key_of(clash.action),
                     fmt::format("\"{}\" cannot be both {} and {}", files::printable(clash.name),
                                 key_of(clash.action), key_of(clash.other)));
    }
}

void write_controls(const input::Controls& controls, input::Device device,
                    files::TomlWriter& toml) {
    toml.begin_table(key_of(device));
    toml.comment(device == input::Device::pad
                     ? "A button is named as on an Xbox pad."
                     : "A key is named for what a US keyboard has in its place.");
    for (const input::Action action : input::all_actions) {
        toml.add(key_of(action), input::names_of(controls, action, device));
    }
}

} // namespace

Range range_of(int Settings::*setting) {
    const auto found = std::ranges::find(percentages, setting, &Percentage::member);
    assert(found != percentages.end());
    return found->range;
}

input::Bindings bindings_of(const Settings& settings) {
    return {settings.controls, static_cast<float>(settings.dead_zone) / 100, settings.rumble};
}

Settings read_settings(LenientTable& document, KeyNameLookup key_name_lookup) {
    Settings settings;
    read_name(document, settings.name);
    document.read("language", settings.language);
    document.read("difficulty", settings.difficulty);
    document.read("quality", settings.quality, quality_names);
    for (const auto& [key, member] : switches) {
        document.read(key, settings.*member);
    }
    for (const auto& [key, member, range] : percentages) {
        document.read(key, settings.*member, range.min, range.max);
    }
    for (const input::Device device : {input::Device::keyboard, input::Device::pad}) {
        if (std::optional<LenientTable> table = document.table(key_of(device))) {
            read_controls(*table, device, key_name_lookup, settings.controls);
        }
    }
    return settings;
}

std::string to_toml(const Settings& settings) {
    files::TomlWriter toml =
        begin_file("Tractrix settings. Delete a line to get its default back.", settings_version);
    toml.blank_line();
    toml.add("name", settings.name);
    toml.add("language", settings.language, "auto, or a code such as en or ja");
    toml.add("difficulty", sim::name_of(settings.difficulty), "easy, normal or hard");
    toml.add("quality", quality_names.at(static_cast<std::size_t>(settings.quality)),
             "with no GPU: automatic, high, medium or low");
    toml.blank_line();
    for (const auto& [key, member] : switches) {
        toml.add(key, settings.*member);
    }
    toml.blank_line();
    toml.comment("Percentages.");
    for (const auto& [key, member, range] : percentages) {
        toml.add(key, settings.*member, fmt::format("{} to {}", range.min, range.max));
    }
    write_controls(settings.controls, input::Device::keyboard, toml);
    write_controls(settings.controls, input::Device::pad, toml);
    return toml.text();
}

void apply_changes(const Settings& before, const Settings& after, Settings& other) {
    const auto carry = [&](auto Settings::*member) {
        if (before.*member != after.*member) {
            other.*member = after.*member;
        }
    };
    carry(&Settings::name);
    carry(&Settings::language);
    carry(&Settings::difficulty);
    carry(&Settings::quality);
    carry(&Settings::controls); // As a whole, since a mixture of two layouts could clash.
    for (const Switch& one : switches) {
        carry(one.member);
    }
    for (const Percentage& one : percentages) {
        carry(one.member);
    }
}

} // namespace tractrix::profile
