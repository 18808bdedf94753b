#include "replay/borrowed_art.hpp"

#include <algorithm>

namespace tractrix::replay {
namespace {

template <class Named>
void borrow_each(std::vector<Named>& wanted, const std::vector<Named>& available) {
    for (Named& asset : wanted) {
        if (const std::optional<int> index = content::index_of(available, asset.name)) {
            asset = available[*index];
        }
    }
}

/// A backdrop may have been redrawn since, with looks that the replay never heard of.
void add_looks_of_backdrops(content::PackList& packs) {
    for (const content::Backdrop& backdrop : packs.backdrops) {
        for (const auto& layer : backdrop.layers) {
            const auto place =
                std::ranges::lower_bound(packs.looks, layer.look, {}, &content::Look::name);
            if (place == packs.looks.end() || place->name != layer.look) {
                packs.looks.insert(place, {.name = layer.look});
            }
        }
    }
}

} // namespace

std::shared_ptr<const content::PackList> borrow_art(content::PackList recorded,
                                                    const content::PackList& installed) {
    for (content::Backdrop& backdrop : recorded.backdrops) {
        // A plain night sky is the fallback for a backdrop that is not installed.
        backdrop = {.name = backdrop.name, .top = 0x060a1b, .bottom = 0x14224a, .stars = 100};
    }
    borrow_each(recorded.backdrops, installed.backdrops);
    add_looks_of_backdrops(recorded);
    borrow_each(recorded.looks, installed.looks);
    borrow_each(recorded.sounds, installed.sounds);
    borrow_each(recorded.music, installed.music);
    borrow_each(recorded.fonts, installed.fonts);
    recorded.translations = installed.translations;
    return std::make_shared<const content::PackList>(std::move(recorded));
}

} // namespace tractrix::replay
