#include "profile/save_file.hpp"

#include "files/disk.hpp"
#include "files/path.hpp"
#include "i18n/tr.hpp"
#include "profile/folder_lock.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

namespace tractrix::profile {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_file_bytes = 16 * files::mebibyte;

bool is_missing(const fs::path& file) {
    std::error_code ignored;
    return fs::status(file, ignored).type() == fs::file_type::not_found;
}

std::string first_of(const std::vector<files::Error>& errors) {
    const std::string first = errors.front().what();
    return errors.size() == 1 ? first : fmt::format("{} (and {} more)", first, errors.size() - 1);
}

} // namespace

files::TomlWriter begin_file(std::string_view comment, int version) {
    files::TomlWriter toml;
    toml.comment(comment);
    toml.add("version", version);
    return toml;
}

struct SaveFile::Draft {
    std::string found;
    std::string wanted;
    std::vector<files::Error> errors;
};

SaveFile::SaveFile(fs::path folder, std::string subject, int version)
    : folder_(std::move(folder)), subject_(std::move(subject)), version_(version),
      file_(folder_ / (subject_ + ".toml")) {}

void SaveFile::load(const Edit& edit, std::vector<Warning>& warnings) {
    if (folder_.empty()) {
        return;
    }
    try {
        const std::vector<files::Error> errors = draft(edit).errors;
        if (!errors.empty() && !save(edit, warnings)) {
            warnings.push_back(
                {tr("Part of your {} could not be read", trc("a saved file", subject_)),
                 first_of(errors)});
        }
    } catch (const files::Error& error) {
        complain({.summary = tr("Your {} cannot be read or saved", trc("a saved file", subject_)),
                  .detail = error.what()},
                 warnings);
    }
}

bool SaveFile::save(const Edit& edit, std::vector<Warning>& warnings) {
    if (folder_.empty()) {
        return false;
    }
    try {
        const FolderLock lock(folder_);
        remove_leftovers();
        const Draft next = draft(edit);
        if (!next.errors.empty()) {
            const std::string copy = files::to_utf8(set_aside(next.found).filename());
            warnings.push_back({tr("Part of your {} could not be read. The file was set "
                                   "aside as {}",
                                   trc("a saved file", subject_), copy),
                                first_of(next.errors)});
        }
        if (next.wanted != next.found) {
            files::write_atomically(file_, next.wanted);
        }
        last_complaint_.clear();
        return true;
    } catch (const files::Error& error) {
        complain({.summary = tr("Your {} cannot be saved", trc("a saved file", subject_)),
                  .detail = error.what()},
                 warnings);
        return false;
    }
}

/// Throws a files::Error for a file that must be left as it is.
SaveFile::Draft SaveFile::draft(const Edit& edit) const {
    Draft next{is_missing(file_) ? "" : files::read_file(file_, max_file_bytes)};
    LenientTable document = LenientTable::parse(next.found, files::display_path(file_));
    int version = version_;
    document.read("version", version, 1, std::numeric_limits<int>::max());
    if (version > version_) {
        throw files::Error({files::display_path(file_)},
                           "a newer Tractrix wrote this file, so it is left "
                           "as it is; update the game to use it");
    }
    next.wanted = edit(document);
    document.finish();
    next.errors = document.errors();
    return next;
}

fs::path SaveFile::set_aside(const std::string& bytes) const {
    for (int number = 1;; ++number) {
        fs::path copy = folder_ / fmt::format("{}.damaged-{}.toml", subject_, number);
        if (std::error_code ignored; !fs::exists(fs::symlink_status(copy, ignored))) {
            files::write_atomically(copy, bytes);
            return copy;
        }
    }
}

/// A copy that was killed as it saved leaves a temporary file. Under the lock, none is in use.
void SaveFile::remove_leftovers() const {
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = files::to_utf8(entry->path().filename());
        if (name.starts_with(subject_ + ".toml.") && name.ends_with(".tmp")) {
            std::error_code ignored;
            fs::remove(entry->path(), ignored);
        }
    }
}

void SaveFile::complain(Warning warning, std::vector<Warning>& warnings) {
    if (std::exchange(last_complaint_, warning.detail) != warning.detail) {
        warnings.push_back(std::move(warning));
    }
}

} // namespace tractrix::profile
