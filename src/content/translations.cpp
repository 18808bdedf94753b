#include "content/translations.hpp"

#include "content/limits.hpp"
#include "po/catalogue.hpp"

namespace tractrix::content {

void read_translations(AssetLoader& loader, Pack& pack, PackList& packs) {
    for (const auto& [language, file] : loader.by_name("translations", {"po"}, {})) {
        const auto catalogue = std::make_shared<const po::Catalogue>(
            language, loader.read(*file, limits::source_bytes), file->shown);
        packs.translations.push_back(catalogue);
        pack.translation_problems.insert(pack.translation_problems.end(),
                                         catalogue->problems().begin(),
                                         catalogue->problems().end());
    }
}

} // namespace tractrix::content
