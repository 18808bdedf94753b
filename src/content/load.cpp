#include "content/load.hpp"

#include "content/asset_loader.hpp"
#include "content/fonts.hpp"
#include "content/garbled_names.hpp"
#include "content/legacy_encodings.hpp"
#include "content/limits.hpp"
#include "content/load_order.hpp"
#include "content/looks.hpp"
#include "content/modes.hpp"
#include "content/pack_id.hpp"
#include "content/settings.hpp"
#include "content/sounds.hpp"
#include "content/stages.hpp"
#include "content/tiled/map.hpp"
#include "content/tiled/tile_looks.hpp"
#include "content/toml_strings.hpp"
#include "content/translations.hpp"
#include "content/tuning.hpp"
#include "files/path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace tractrix::content {
namespace {

std::vector<Requirement> read_requirements(const files::TomlTable& manifest, std::string_view key) {
    std::vector<Requirement> requirements;
    for (const std::string& text : manifest.texts(key).value_or(std::vector<std::string>{})) {
        requirements.push_back(parse_requirement(text, manifest.where(key)));
    }
    return requirements;
}

Version read_version(const files::TomlTable& manifest) {
    const std::optional<std::string> text = read_name(manifest, "version");
    const std::optional<Version> version = text ? parse_version(*text) : Version{};
    if (!version) {
        throw files::Error(
            manifest.where("version"),
            R"(a version is numbers with dots between them, as in version = "1.0.0")");
    }
    return *version;
}

/// `folder` holds the manifest, or is empty if the pack is a zip.
Pack read_heading(const files::TomlTable& manifest, const std::filesystem::path& folder,
                  const std::filesystem::path& base) {
    // The api comes first, because a newer pack's other keys may be unknown only to this game.
    Pack pack;
    pack.api = manifest.integer("api", 1, std::numeric_limits<int>::max()).value_or(newest_api);
    if (pack.api > newest_api) {
        throw files::Error(manifest.where("api"),
                           fmt::format("this pack needs a newer game: it has api = {}, and this "
                                       "game knows up to {}; update Tractrix",
                                       pack.api, newest_api));
    }
    manifest.allow_only({"id", "name", "api", "author", "description", "version", "requires",
                         "conflicts", "main", "mode", "challenge", "figure", "setting", "tuning",
                         "stage", "look", "sound", "music", "backdrop"});
    require_key(manifest, "api", fmt::format("{} above the first [table]", newest_api));
    for (const char* key : {"main", "mode", "challenge", "figure", "setting"}) {
        if (manifest.has(key) && pack.api < 2) {
            throw files::Error(manifest.where(key),
                               fmt::format("{} needs api = 2; change the api", key));
        }
    }
    pack.name = required_name(manifest, "\"My pack\" above the first [table]");
    pack.id = built_in_id(folder, base.parent_path()).value_or(read_id(manifest, pack.name));
    pack.author = read_name(manifest, "author").value_or("");
    pack.description = read_prose(manifest, "description").value_or("");
    pack.version = read_version(manifest);
    pack.requirements = read_requirements(manifest, "requires");
    pack.conflicts = read_requirements(manifest, "conflicts");
    pack.id_location = manifest.where("id");
    pack.has_stages = manifest.has("stage");
    pack.settings = read_settings(manifest);
    pack.figures = read_figures(manifest);
    return pack;
}

void read_sources(AssetLoader& loader, Pack& pack) {
    for (const auto& [key, file] : loader.top()) {
        if (file.legacy_name) {
            pack.legacy_name = file.name;
        }
        if (key.ends_with(".lua")) {
            const std::string bytes = loader.read(file, limits::source_bytes);
            pack.sources[key] = {
                .file = file.shown, .key = key, .text = decode_script(bytes, file.shown, pack.api)};
        } else if (key.ends_with(".xml") || (pack.api >= 2 && tiled::is_tiled_file(key))) {
            // A pattern or a map is decoded only if it is used.
            pack.sources[key] = {
                .file = file.shown, .key = key, .text = loader.read(file, limits::source_bytes)};
        }
    }
}

/// Builds a PackList from the bottom up.
class PackListBuilder {
public:
    explicit PackListBuilder(std::filesystem::path base) : base_folder_(std::move(base)) {
        base_ = lay_over(loader_.open(base_folder_));
        base_.id = base_id;
        // The prelude's files are not modules, and no pack can replace them.
        for (auto next = base_.sources.begin(); next != base_.sources.end();) {
            if (const auto source = next++; source->first.starts_with("prelude")) {
                source->second.pack = no_pack;
                packs_.prelude.insert(base_.sources.extract(source));
            }
        }
        if (!packs_.prelude.contains(prelude_key)) {
            throw files::Error({files::display_path(base_folder_ / prelude_key)},
                               "this part of the game is missing; install the game again");
        }
    }

    void add(const std::filesystem::path& path) {
        const files::TomlTable manifest = loader_.open(path);
        packs_.in_order.push_back(lay_over(manifest));
        try {
            if (packs_.in_order.size() == 1) {
                packs_.stages = read_stages(manifest, loader_, packs_);
            }
            read_modes(manifest, loader_, packs_);
        } catch (const files::Error& error) {
            throw with_name_hint(error, packs_.in_order);
        }
        if (packs_.stages.empty()) {
            throw files::Error(manifest.where(),
                               "this pack has no stages; add a [[stage]] with a name and a script, "
                               "or lay it over another pack with --mod");
        }
        if (packs_.in_order.size() > 1 && manifest.has("stage")) {
            throw files::Error(manifest.where("stage"), "a pack with stages cannot be laid over "
                                                        "another; play it with --pack");
        }
    }

    [[nodiscard]] const Pack& game() const { return packs_.game(); }

    std::shared_ptr<const PackList> finish() {
        if (packs_.in_order.empty()) {
            packs_.in_order.push_back(base_);
        }
        return std::make_shared<const PackList>(std::move(packs_));
    }

private:
    /// Merges in the tuning, art and sound of the loader's top pack, and returns the rest of it.
    Pack lay_over(const files::TomlTable& manifest) {
        Pack pack = read_heading(manifest, loader_.top_folder(), base_folder_);
        read_tuning(manifest.table("tuning"), packs_.tuning);
        pack.changes_tuning = !manifest.table("tuning").keys().empty();

        pack.sources = base_.sources;
        read_sources(loader_, pack);
        for (auto& [key, source] : pack.sources) {
            source.pack = packs_.in_order.size();
        }
        count_sources(pack, manifest);

        try {
            if (manifest.has("main")) {
                pack.main = read_script(manifest, "main", loader_, pack);
            }
            if (pack.api >= 2) {
                tiled::add_tile_looks(pack, loader_, packs_.looks);
            }
            read_looks(manifest, loader_, packs_.looks);
            read_backdrops(manifest, packs_.looks, packs_.backdrops);
            read_sounds(manifest, loader_, packs_.sounds);
            read_music(manifest, loader_, packs_.music);
            if (pack.api >= 2) {
                read_fonts(loader_, packs_.fonts);
                read_translations(loader_, pack, packs_);
            }
        } catch (const files::Error& error) {
            throw with_name_hint(error, {&pack, 1});
        }
        return pack;
    }

    /// A replay holds the scripts of every pack, so together they must fit in one.
    void count_sources(const Pack& pack, const files::TomlTable& manifest) {
        source_count_ += pack.sources.size();
        for (const auto& [key, source] : pack.sources) {
            source_bytes_ += key.size() + source.text.size();
        }
        if (source_count_ > max_sources || source_bytes_ > max_source_bytes) {
            throw files::Error(manifest.where(),
                               fmt::format("with this pack there are over {} scripts and patterns, "
                                           "or {} of them; leave a mod out",
                                           max_sources, files::format_size(max_source_bytes)));
        }
    }

    std::filesystem::path base_folder_;
    AssetLoader loader_;
    Pack base_;
    PackList packs_;
    std::size_t source_count_ = 0;
    std::size_t source_bytes_ = 0;
};

} // namespace

std::shared_ptr<const PackList> load_pack(const std::filesystem::path& pack,
                                          const std::filesystem::path& base,
                                          const std::vector<std::filesystem::path>& mods) {
    if (mods.size() > limits::mods) {
        throw files::Error(
            {}, fmt::format("there may be at most {} mods at once; leave some out", limits::mods));
    }
    std::vector<Pack> headings;
    headings.reserve(mods.size());
    for (const std::filesystem::path& mod : mods) {
        headings.push_back(load_heading(mod, base));
    }

    PackListBuilder builder(base);
    builder.add(pack);
    for (const std::size_t index : load_order(builder.game(), headings)) {
        builder.add(mods[index]);
    }
    return builder.finish();
}

std::shared_ptr<const PackList> load_base(const std::filesystem::path& base) {
    return PackListBuilder(base).finish();
}

Pack load_heading(const std::filesystem::path& pack, const std::filesystem::path& base) {
    const files::MarkerFile file = files::read_marker(pack, "pack.toml", limits::manifest_bytes);
    return read_heading(parse_manifest(file.bytes, file.shown).table, file.folder, base);
}

} // namespace tractrix::content
