// Reads the entries of a gettext .po file. Each entry pairs a text with its translation:
//
//     msgctxt "a button"        optional; tells two meanings of the same words apart
//     msgid "{} ship"
//     msgid_plural "{} ships"   optional; the translations are then msgstr[0], msgstr[1] and so on
//     msgstr[0] "{}機"
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tractrix::po {

struct Entry {
    int line = 0;
    std::string context;
    std::string id; ///< The original text. It is empty for the file's header.
    std::string plural_id;
    std::vector<std::string> translations; ///< One for each plural form.
    bool fuzzy = false;                    ///< The translation is a guess, and must not be used.
};

/// Leaves out obsolete entries, which are comments. Throws a files::Error that names `file` and the
/// line if the syntax is wrong.
[[nodiscard]] std::vector<Entry> read_entries(std::string_view bytes, const std::string& file);

} // namespace tractrix::po
