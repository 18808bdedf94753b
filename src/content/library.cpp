#include "content/library.hpp"

#include "content/audio.hpp"
#include "content/image.hpp"
#include "content/limits.hpp"
#include "content/svg.hpp"
#include "files/path.hpp"
#include "files/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tractrix::content {
namespace {

constexpr std::string_view manifest_name = "pack.toml";

Image read_svg(Asset file) {
    if (file.bytes.size() > limits::svg_bytes) {
        throw files::Error({file.file}, fmt::format("this SVG is over the limit of {}; simplify "
                                                    "it, or export it as PNG",
                                                    files::shown_size(limits::svg_bytes)));
    }
    file.bytes = files::decode_text(file.bytes, file.file);
    const glm::vec2 size = svg_size(file);
    return {std::make_shared<const Asset>(std::move(file)), size};
}

Image read_image(Asset file, bool called_png) {
    refuse_other_formats(file);
    if (!called_png && !is_png(file.bytes)) {
        return read_svg(std::move(file));
    }
    const glm::vec2 size = png_size(file);
    return {std::make_shared<const Asset>(std::move(file)), size};
}

} // namespace

Table Library::open(const std::filesystem::path& path) {
    trees_.insert(trees_.begin(), std::make_unique<files::Tree>(path, manifest_name));
    const files::TreeFile& file = *trees_.front()->find(manifest_name);
    return Table::parse(files::decode_text(read(file, limits::manifest_bytes), file.shown),
                        file.shown);
}

const std::map<std::string, files::TreeFile>& Library::top() const {
    return trees_.front()->files();
}

std::map<std::string, const files::TreeFile*>
Library::by_name(std::string_view folder, const std::vector<std::string>& extensions) const {
    std::map<std::string, const files::TreeFile*> found;
    const std::string prefix = std::string(folder) + "/";
    for (const auto& [key, file] : top()) {
        const std::size_t dot = key.rfind('.');
        if (!key.starts_with(prefix) || key.rfind('/') != folder.size() ||
            std::count(extensions.begin(), extensions.end(), key.substr(dot + 1)) == 0) {
            continue;
        }
        const std::string name =
            asset_name(key.substr(prefix.size(), dot - prefix.size()), {file.shown});
        if (const auto [other, is_new] = found.emplace(name, &file); !is_new) {
            throw files::Error({file.shown}, fmt::format("both this and {} would be \"{}\"; remove "
                                                         "or rename one",
                                                         other->second->name, name));
        }
        if (found.size() > limits::of_each_kind) {
            throw files::Error({file.shown}, fmt::format("{} may hold at most {} files; remove some",
                                                         prefix, limits::of_each_kind));
        }
    }
    return found;
}

const files::TreeFile* Library::named_by(const Table& table, std::string_view key) const {
    const std::optional<std::string> path = table.path(key);
    if (!path) {
        return nullptr;
    }
    for (const auto& tree : trees_) {
        if (const files::TreeFile* file = tree->find(*path)) {
            return file;
        }
    }
    std::vector<std::string> names;
    for (const auto& [other_key, file] : top()) {
        names.push_back(file.name);
    }
    throw files::Error(table.where(key), files::unknown("file", *path, names));
}

std::string Library::read(const files::TreeFile& file, std::size_t most_bytes) {
    return trees_.front()->read(file, most_bytes); // It counts against the pack that asked for it.
}

const Image& Library::image(const files::TreeFile& file) {
    if (!images_.contains(&file)) {
        const bool called_png = files::name_key(file.name)->ends_with(".png");
        const Image image = read_image({file.shown, read(file, limits::png_bytes)}, called_png);
        pixels_ += image.size.x * image.size.y;
        if (pixels_ > limits::image_pixels) {
            throw files::Error({file.shown},
                               fmt::format("with this one, the images have over {} million pixels "
                                           "in all, which is the limit; make them smaller",
                                           limits::image_pixels / 1'000'000));
        }
        images_.emplace(&file, image);
    }
    return images_.at(&file);
}

const Audio& Library::audio(const files::TreeFile& file) {
    if (!audio_.contains(&file)) {
        const auto asset =
            std::make_shared<const Asset>(Asset{file.shown, read(file, limits::audio_bytes)});
        audio_.emplace(&file, Audio{asset, audio_seconds(*asset)});
    }
    return audio_.at(&file);
}

std::string asset_name(std::string_view spelling, const files::Location& where) {
    const std::string name = files::name_key(spelling).value_or("");
    if (name.empty() || files::count_characters(name) > limits::name_length ||
        files::has_control_character(name) ||
        spelling.find_first_of("/\\") != std::string_view::npos) {
        throw files::Error(where, fmt::format("a name must have 1 to {} characters, and no slash "
                                              "or control character; choose another",
                                              limits::name_length));
    }
    return name;
}

std::map<std::string, Table> named_tables(const Table& manifest, std::string_view kind) {
    const Table all = manifest.table(kind);
    std::map<std::string, Table> tables;
    for (const std::string& key : all.keys()) {
        const std::string name = asset_name(key, all.where(key));
        if (const auto [other, is_new] = tables.emplace(name, all.table(key)); !is_new) {
            throw files::Error(all.where(key),
                               fmt::format("[{}.{}] differs only in letter case from the table on "
                                           "line {}; join them, or rename one",
                                           kind, key, other->second.where().line));
        }
        if (tables.size() > limits::of_each_kind) {
            throw files::Error(all.where(key), fmt::format("there may be at most {} [{}] tables; "
                                                           "remove some",
                                                           limits::of_each_kind, kind));
        }
    }
    return tables;
}

} // namespace tractrix::content
