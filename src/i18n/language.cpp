#include "i18n/language.hpp"

#include "files/disk.hpp"
#include "files/path.hpp"
#include "i18n/pseudo.hpp"

#include <algorithm>

namespace tractrix::i18n {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view english = "en";
constexpr std::size_t max_catalogue_bytes = 16 * files::mebibyte;

struct LanguageState {
    fs::path folder;
    std::vector<std::string> preferred;
    std::string choice{english};
    std::vector<std::string> wanted{choice}; ///< Codes, best first.
    Catalogues of_game;
    Catalogues of_packs;
    Catalogues in_use; ///< Those of the current language, in the order in which they are searched.
};

LanguageState& state() {
    static LanguageState only;
    return only;
}

/// In order of name. A folder that is missing has nothing in it.
std::vector<fs::path> paths_in(const fs::path& folder) {
    std::error_code missing;
    std::vector<fs::path> paths(fs::directory_iterator(folder, missing), fs::directory_iterator{});
    std::ranges::sort(paths);
    return paths;
}

std::string code_of_folder(const fs::path& folder) {
    return po::language_code(files::display_path(folder.filename()));
}

/// "pt_br" gives "pt".
std::string without_country(const std::string& code) { return code.substr(0, code.find('_')); }

/// Each language is followed by its form with no country. Nothing after English is wanted, since
/// the game has all of its text in English.
std::vector<std::string> wanted_for(const std::string& choice) {
    std::vector<std::string> locales = state().preferred;
    if (choice != system_language) {
        locales.insert(locales.begin(), choice);
    }
    locales.emplace_back(english);
    std::vector<std::string> codes;
    for (auto locale = locales.begin(); codes.empty() || codes.back() != english; ++locale) {
        codes.push_back(po::language_code(*locale));
        codes.push_back(without_country(codes.back()));
    }
    return codes;
}

/// The pseudo-language is made from the entries of every language.
Catalogues load_game_catalogues(const std::vector<std::string>& wanted) {
    Catalogues catalogues;
    for (const fs::path& folder : paths_in(state().folder)) {
        const std::string code = code_of_folder(folder);
        if (wanted.front() != pseudo_language && std::ranges::count(wanted, code) == 0) {
            continue;
        }
        for (const fs::path& file : paths_in(folder)) {
            if (file.extension() == ".po") {
                catalogues.push_back(std::make_shared<const po::Catalogue>(
                    code, files::read_file(file, max_catalogue_bytes), files::display_path(file)));
            }
        }
    }
    return catalogues;
}

/// Takes the first wanted language that the game or a pack has.
void choose_catalogues() {
    LanguageState& now = state();
    Catalogues all(now.of_packs.rbegin(), now.of_packs.rend());
    all.insert(all.end(), now.of_game.begin(), now.of_game.end());
    now.in_use = now.choice == pseudo_language ? all : Catalogues{};
    for (auto code = now.wanted.begin(); now.in_use.empty() && code != now.wanted.end(); ++code) {
        std::ranges::copy_if(all, std::back_inserter(now.in_use), [&](const auto& catalogue) {
            return catalogue->language() == *code ||
                   catalogue->language() == without_country(*code);
        });
    }
}

} // namespace

void set_up(fs::path folder, std::vector<std::string> preferred) {
    state() = {.folder = std::move(folder), .preferred = std::move(preferred)};
}

std::vector<std::string> languages() {
    std::vector<std::string> codes{std::string(english)};
    for (const fs::path& path : paths_in(state().folder)) {
        if (fs::is_directory(path) && code_of_folder(path) != english) {
            codes.push_back(code_of_folder(path));
        }
    }
    return codes;
}

void set_language(std::string_view choice) {
    const std::string code = po::language_code(choice);
    std::vector<std::string> wanted = wanted_for(code);
    state().of_game = load_game_catalogues(wanted);
    state().choice = code;
    state().wanted = std::move(wanted);
    choose_catalogues();
}

const std::string& chosen_language() { return state().choice; }

std::vector<files::Error> translation_problems() {
    std::vector<files::Error> all;
    for (const auto& catalogue : state().of_game) {
        all.insert(all.end(), catalogue->problems().begin(), catalogue->problems().end());
    }
    return all;
}

void use_pack_catalogues(const Catalogues& catalogues) {
    if (catalogues != state().of_packs) {
        state().of_packs = catalogues;
        choose_catalogues();
    }
}

std::string look_up(const po::Message& message) {
    for (const auto& catalogue : state().in_use) {
        if (state().choice != pseudo_language) {
            if (const std::string_view found = catalogue->find(message); !found.empty()) {
                return std::string(found);
            }
        } else if (catalogue->lists(message)) {
            return pseudo_translation(message.original());
        }
    }
    return std::string(message.original());
}

} // namespace tractrix::i18n
