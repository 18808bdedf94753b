// A script must not learn the language, so Lua's `tr` translates nothing. It packs the text and its
// arguments into one string, which is unpacked and translated here when it is drawn:
//
//     open  context | text | plural text | argument | argument ...  close
//
// The three marks are U+FDD0, U+FDD1 and U+FDD2, which Unicode reserves for a program's own use. An
// argument may be another packed text. assets/base/prelude/text.lua writes this format, and replays
// hold that file, so the format cannot change.
#pragma once

#include <string>
#include <string_view>

namespace tractrix::i18n {

/// Translates plain text as a whole, or else each packed text that is in it.
[[nodiscard]] std::string translate_script_text(std::string_view text);

} // namespace tractrix::i18n
