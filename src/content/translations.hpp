// Reads a pack's translations, which are the files translations/LANGUAGE.po.
#pragma once

#include "content/asset_loader.hpp"

namespace tractrix::content {

/// Adds the translations of the loader's top pack to `packs`, and notes their faults in `pack`.
void read_translations(AssetLoader& loader, Pack& pack, PackList& packs);

} // namespace tractrix::content
