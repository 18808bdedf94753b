#include "tools/mod/mod_check.hpp"

#include "bulletml/pattern.hpp"
#include "content/tiled/map.hpp"
#include "platform/decode_check.hpp"
#include "script/lint.hpp"
#include "tools/mod/glyph_check.hpp"

namespace tractrix::tools {
namespace {

void check_files(const AuthoredPack& pack, const std::filesystem::path& path, CheckReport& report) {
    for (const auto& [name, source] : pack.own().sources) {
        try {
            if (name.ends_with(".lua")) {
                script::check_syntax(source);
                if (pack.own().api == 1) {
                    add_unique(report.warnings, script::power_warnings(source));
                }
            } else if (name.ends_with(".tmx") || name.ends_with(".tmj")) {
                require_sheets(content::tiled::read_map(pack.own(), source), pack.packs->looks);
            } else if (name.ends_with(".xml") &&
                       bulletml::load_pattern(source.text, source.file, pack.own().api)
                           .tops.empty()) {
                report.warnings.emplace_back(files::Location{source.file, 1},
                                             "this pattern has no top action, so it does nothing");
            }
        } catch (const files::Error& error) {
            report.errors.push_back(error);
        }
    }
    add_unique(report.warnings, pack.own().translation_problems);
    const platform::DecodingReport decoding = platform::check_decoding(
        pack.packs->mods().empty() ? *pack.packs : with_own_assets(*pack.packs, path));
    add_unique(report.warnings, decoding.warnings);
    add_unique(report.errors, decoding.errors);
}

} // namespace

CheckReport check_pack(const std::filesystem::path& path, const std::filesystem::path& base,
                       const OtherPacks& others, const PlayOptions& options) {
    AuthoredPack pack;
    try {
        pack = load_authored_pack(path, base, others);
    } catch (const files::Error& error) {
        return {.errors = {error}};
    }
    CheckReport report;
    check_files(pack, path, report);
    check_play(pack, options, report);
    add_unique(report.warnings, glyph_warnings(pack, path, report.shown_text));
    return report;
}

} // namespace tractrix::tools
