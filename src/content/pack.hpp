// What a pack holds once it has been loaded, as plain data that never changes afterwards. A run
// plays a PackList: the pack that has the stages, and any mods, laid over assets/base.
// docs/packs.md describes the files that these structs come from.
#pragma once

#include "content/version.hpp"
#include "sim/tuning.hpp"

#include <glm/vec2.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tractrix::po {
class Catalogue;
}

namespace tractrix::content {

/// The newest `api` of a pack.toml that this build understands.
inline constexpr int newest_api = 2;

inline constexpr const char* prelude_key = "prelude.lua";

enum class ImageFormat : std::uint8_t { svg, png, jpeg, webp, gif, bmp };

/// What can be learnt about an image without decoding it.
struct ImageHeader {
    ImageFormat format = ImageFormat::svg;
    glm::vec2 size{};      ///< In its own pixels, the right way up.
    bool animated = false; ///< Only the first frame of such a GIF or PNG is shown.
    /// A GIF is decoded only to the end of its first frame, the one whose size was checked.
    std::size_t bytes_to_decode = SIZE_MAX;

    // SDL_image overlooks these three, so the game applies them after decoding.
    int orientation = 1; ///< How a JPEG is turned and mirrored: Exif's number, from 1 to 8.
    glm::ivec2 corner{}; ///< Where a GIF's first frame lies.
    std::optional<std::uint32_t> colour_key; ///< A 16-bit PNG's transparent colour, as 0xRRGGBB.
};

struct ImageFile {
    std::string file;  ///< The path that messages show.
    std::string bytes; ///< The file's bytes. An SVG has been unpacked and converted to UTF-8.
    ImageHeader header;
    /// A picture of an SVG that `mod zip` made, for the builds that lack librsvg. It may be null.
    std::shared_ptr<const ImageFile> png_copy;
    bool built_in = false; ///< It is part of the game's own art.

    [[nodiscard]] bool is_svg() const { return header.format == ImageFormat::svg; }
};

struct AudioFile {
    std::string file; ///< The path that messages show.
    std::string bytes;
    double seconds = 0;
    bool adpcm = false; ///< It is a WAV in the one codec that SDL_mixer cannot stream as music.
};

/// The `Source::pack` of the prelude's files.
inline constexpr std::size_t no_pack = SIZE_MAX;

/// A script or a pattern. A script is UTF-8 with LF line ends; a pattern is its file's own bytes.
struct Source {
    std::string file; ///< The path that messages show.
    std::string key;  ///< Its normalised path within its pack, which is the same on every machine.
    std::string text;
    std::size_t pack = 0; ///< Index into `PackList::in_order` of the pack that it belongs to.
};

/// Where the frames of a sprite sheet lie, in the image's own pixels. They are counted row by row.
struct FrameGrid {
    int columns = 1;
    glm::vec2 cell{};
    float margin = 0;  ///< Above and to the left of the first frame.
    float spacing = 0; ///< Between one frame and the next.
};

/// How something is drawn. Nothing here affects play.
struct Look {
    std::string name;
    std::shared_ptr<const ImageFile> image; ///< If null, a plain shape is drawn.
    glm::vec2 size{};                       ///< The size of one frame, in logical pixels.
    int frames = 1; ///< They stand side by side in the image, unless it has a `grid`.
    int frame_ticks = 6;
    int loop_from = 0;      ///< The frame, from 0, that the animation goes back to after its last.
    bool turns = false;     ///< Points right in the image, and is drawn turned to its heading.
    float spin = 0;         ///< Radians a tick.
    std::uint32_t glow = 0; ///< The colour of a halo round it, as 0xRRGGBB.
    float glow_radius = 0;
    std::optional<FrameGrid> grid;
};

/// The size of a look's whole image, at the scale at which its frames are drawn.
[[nodiscard]] inline glm::vec2 sheet_size(const Look& look) {
    return look.size *
           (look.grid ? look.image->header.size / look.grid->cell : glm::vec2{look.frames, 1});
}

struct Sound {
    std::string name;
    std::shared_ptr<const AudioFile> audio;
    float volume = 1;
    int voices = 2; ///< How many copies may play at once.

    /// For music, the part that repeats, in seconds. Without it, the file's own tags decide.
    std::optional<std::pair<double, double>> loop;
};

struct FontFile {
    std::string file; ///< The path that messages show.
    std::string bytes;
};

struct Font {
    std::string name;
    std::shared_ptr<const FontFile> file; ///< Null in a replay whose pack is not installed.

    bool operator==(const Font&) const = default;
};

/// A look that scrolls behind the play and repeats. Layers at different speeds give parallax.
struct BackdropLayer {
    std::string look;
    glm::vec2 at{480, 288}; ///< Its centre when the backdrop first shows.
    float speed = 0;        ///< Pixels a tick, leftwards.
    float spacing = 0;      ///< Pixels from one copy to the next; 0 for a single copy.
    float opacity = 1;
};

struct Backdrop {
    std::string name;
    std::uint32_t top = 0; ///< 0xRRGGBB; the sky fades from this to `bottom`.
    std::uint32_t bottom = 0;
    int stars = 0;
    std::vector<BackdropLayer> layers; ///< Furthest first.
};

struct Stage {
    std::string name;
    std::string script; ///< A key in the `sources` of its pack.
    std::string backdrop;
    std::string music;    ///< Empty for silence.
    std::size_t pack = 0; ///< Index into `PackList::in_order`.
};

/// The mode that plays the stages of the pack, which every pack has.
inline constexpr std::string_view campaign_mode = "campaign";

/// The ids of challenges start with this, so that a script or a saved score can tell them apart.
inline constexpr std::string_view challenge_prefix = "challenge:";

[[nodiscard]] inline bool is_challenge(std::string_view mode) {
    return mode.starts_with(challenge_prefix);
}

/// The least that earns bronze, silver and gold. It is empty if there are no medals to be had.
using Medals = std::vector<double>;

/// Another way to play, which a pack or a mod adds. A challenge is one with a single stage, and
/// medals for its score.
struct Mode {
    std::string id;
    std::string name;
    std::string description;
    bool scored = true;      ///< If not, its runs stay out of the score tables.
    bool endless = false;    ///< It is not meant to be cleared.
    bool daily = false;      ///< Its seed is the date, and each day has its own score tables.
    std::string unlocked_by; ///< A key of its pack's storage, which must be above 0; or empty.
    Medals medals;
    std::vector<Stage> stages; ///< If there are none, it plays the campaign's.
    std::size_t pack = 0;      ///< Index into `PackList::in_order`.
};

/// A number that a pack keeps in its storage, for the menus to show.
struct Figure {
    std::string key;
    std::string name;
    std::string description;
    Medals medals;
};

/// Something that the player may set. See settings.hpp.
struct Setting {
    struct Choice {
        std::string text; ///< As menus and the command line spell it.
        std::string lua;  ///< As a Lua expression.
    };

    std::string key;
    std::string name;
    std::vector<Choice> choices;
    std::size_t default_choice = 0;
};

/// The part of a pack that stays its own when packs are laid over each other.
struct Pack {
    std::string id; ///< See pack_id.hpp.
    std::string name;
    std::string author;
    std::string description;
    int api = newest_api;
    Version version;
    std::vector<Requirement> requirements;
    std::vector<Requirement> conflicts;
    files::Location id_location;
    bool has_stages = false; ///< A pack with none is a mod.
    bool changes_tuning = false;
    std::vector<Setting> settings;
    std::vector<Figure> figures;
    std::string main; ///< The key in `sources` of a script to run before each stage's, or empty.

    /// Every .lua and .xml file of the pack and of the base, by its normalised path.
    std::map<std::string, Source> sources;

    /// One of its file names that may be garbled, if there are any. See garbled_names.hpp.
    std::string legacy_name;

    /// The entries of its .po files that cannot be used. They are shown untranslated.
    std::vector<files::Error> translation_problems;
};

struct PackList {
    /// The pack that has the stages, and then the mods. The base is listed only if it is alone.
    std::vector<Pack> in_order;

    // What the packs add up to, where a later one replaces what an earlier one gave.
    sim::Tuning tuning;
    std::vector<Mode> modes;
    std::string mode{campaign_mode}; ///< The one that `stages` belong to. See `in_mode`.
    std::vector<Stage> stages;

    /// The base's prelude.lua, which runs before all other scripts, and its parts in prelude/.
    std::map<std::string, Source> prelude;

    // Each of these is sorted by name.
    std::vector<Look> looks;
    std::vector<Sound> sounds;
    std::vector<Sound> music;
    std::vector<Backdrop> backdrops;
    std::vector<Font> fonts;

    /// Every pack's, in every language. Only the code that draws can look anything up in them.
    std::vector<std::shared_ptr<const po::Catalogue>> translations;

    /// The pack that has the stages.
    [[nodiscard]] const Pack& game() const { return in_order.front(); }
    [[nodiscard]] std::span<const Pack> mods() const { return std::span(in_order).subspan(1); }

    [[nodiscard]] const Source& script_of(const Stage& stage) const {
        return in_order[stage.pack].sources.at(stage.script);
    }

    [[nodiscard]] std::vector<std::string> ids() const;

    /// The names of all the packs, for showing: "Tractrix + Tougher enemies".
    [[nodiscard]] std::string title() const { return title(ids()); }

    /// The same, with only the mods that have these ids.
    [[nodiscard]] std::string title(const std::vector<std::string>& shown) const;
};

/// The packs, with the stages of that mode in place of their own. Throws a files::Error if they
/// have no such mode.
[[nodiscard]] std::shared_ptr<const PackList> in_mode(std::shared_ptr<const PackList> packs,
                                                      std::string_view mode);

/// Finds a source by its path as a script spells it, in any letter case and with either slash.
/// Returns null if there is none.
[[nodiscard]] const Source* find_source(const Pack& pack, std::string_view path);

/// The index of the item with this name, in a list of looks, sounds or the like.
template <class Named>
[[nodiscard]] std::optional<int> index_of(const std::vector<Named>& all, std::string_view name) {
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].name == name) {
            return static_cast<int>(i);
        }
    }
    return std::nullopt;
}

template <class Named>
[[nodiscard]] std::vector<std::string> names_of(const std::vector<Named>& all) {
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Named& one : all) {
        names.push_back(one.name);
    }
    return names;
}

} // namespace tractrix::content
