#include "screens/menus/mod_actions.hpp"

#include "content/limits.hpp"
#include "content/load.hpp"
#include "i18n/tr.hpp"
#include "screens/error.hpp"
#include "screens/menus/dialog.hpp"
#include "screens/menus/new_game.hpp"
#include "session/mod_dependencies.hpp"
#include "session/mod_install.hpp"
#include "session/pack_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tractrix::screens {
namespace {

ui::Transition refuse_mod(const std::string& reason) {
    return ui::push(notice_screen(tr("THIS MOD STAYS OFF"), reason));
}

ui::Transition offer_dependencies(const session::InstalledPack& mod,
                                  const session::InstalledPacks& dependencies,
                                  const ui::Context& context) {
    std::vector<std::string> ids{mod.heading.id};
    std::vector<std::string> names;
    for (const session::InstalledPack& dependency : dependencies) {
        ids.push_back(dependency.heading.id);
        names.push_back('"' + session::pack_name(dependency, context) + '"');
    }
    const std::string listed = fmt::format("{}", fmt::join(names, ", "));
    const auto accept = [ids](ui::Context& now) {
        now.profile.mods.on.insert(ids.begin(), ids.end());
        return ui::pop();
    };
    return ui::push(dialog_screen(
        tr("THIS MOD NEEDS MORE"),
        trn("\"{1}\" requires {2}, which is installed but off.",
            "\"{1}\" requires {2}, which are installed but off.", names.size(),
            session::pack_name(mod, context), listed),
        {{names.size() == 1 ? tr("Switch both on") : tr("Switch them all on"), accept},
         {tr_noop("Cancel"), [](ui::Context&) { return ui::pop(); }}}));
}

ui::Transition install_and_switch_on(const session::InstalledPack& dropped, ui::Context& context) {
    const std::filesystem::path path = session::install_mod(dropped.path, context);
    session::InstalledPacks installed = session::list_installed(context);
    const session::InstalledPack* mod = session::find_installed(installed, dropped.heading.id);
    if (mod == nullptr || mod->heading.has_stages) {
        return refuse_mod(tr("Another pack has the same id, or the copy cannot be read."));
    }
    const session::InstalledPacks needed = session::mods_needed_for(*mod, installed);
    for (session::InstalledPack& pack : installed) { // The dialogs may name any of these.
        if (session::find_installed(needed, pack.heading.id) != nullptr) {
            pack.translations = session::read_translations_of(pack);
        }
    }
    const std::string name = session::pack_name(*mod, context);
    if (ui::Transition question = switch_on(*mod, installed, context); question.next) {
        return question;
    }
    return ui::push(notice_screen(
        tr("MOD SWITCHED ON"),
        mod->path == path
            ? tr("\"{}\" is installed, and is on from the next game.", name)
            : tr("\"{}\" is installed, and is on from the next game. You have a newer copy, and "
                 "that one is used.",
                 name)));
}

} // namespace

ui::Transition switch_on(const session::InstalledPack& mod,
                         const session::InstalledPacks& installed, ui::Context& context) {
    std::set<std::string>& on = context.profile.mods.on;
    try {
        session::require_fit(mod, on, installed);
    } catch (const files::Error& error) {
        return refuse_mod(trc("end of a sentence", "{}.",
                              session::refusal_text(error.problem(), installed, context)));
    }
    session::InstalledPacks off = session::mods_needed_for(mod, installed);
    std::erase_if(off, [&](const session::InstalledPack& needed) {
        return needed.heading.id == mod.heading.id || on.contains(needed.heading.id);
    });
    if (on.size() + off.size() + (on.contains(mod.heading.id) ? 0 : 1) > content::limits::mods) {
        return refuse_mod(tr("At most {} mods can be on at once.", content::limits::mods));
    }
    if (!off.empty()) {
        return offer_dependencies(mod, off, context);
    }
    on.insert(mod.heading.id);
    return ui::stay();
}

ui::Transition open_pack(const std::filesystem::path& path, ui::Context& context) {
    try {
        const session::InstalledPack pack{path,
                                          content::load_heading(path, context.assets / "base")};
        return pack.heading.has_stages ? start_game(pack, context)
                                       : install_and_switch_on(pack, context);
    } catch (const files::Error& error) {
        return ui::push(error_screen(error));
    }
}

} // namespace tractrix::screens
