// Translates what the menus say about a pack that is not in play. Each pack's text is looked up in
// its own catalogues, so that it cannot change another pack's text, or the menu's.
#pragma once

#include "session/installed_packs.hpp"

namespace tractrix::session {

/// Reading them unpacks the whole of a zip, which may take a while. It can run on another thread.
/// The result is empty if the pack is broken; loading the pack says why.
[[nodiscard]] i18n::Catalogues read_translations_of(const InstalledPack& pack);

/// `text` in the pack's own translation, or else in the game's. This is only for menus, since it
/// leaves the campaign's catalogues in use.
[[nodiscard]] std::string pack_text(const InstalledPack& pack, std::string_view text,
                                    const ui::Context& context);

[[nodiscard]] inline std::string pack_name(const InstalledPack& pack, const ui::Context& context) {
    return pack_text(pack, pack.heading.name, context);
}

/// Translates a reason why mods do not fit together, with the names of the packs in it. Any other
/// problem comes back unchanged.
[[nodiscard]] std::string refusal_text(const std::string& problem, const InstalledPacks& installed,
                                       const ui::Context& context);

} // namespace tractrix::session
