#include "screens/menus/partner_choice.hpp"

#include "i18n/tr.hpp"
#include "ui/tabs.hpp"

#include <algorithm>

namespace tractrix::screens {

void PartnerChoice::offer(const std::vector<sim::ShipKind>& ships) {
    const std::string id = offers_[chosen_].id;
    offers_.resize(1);
    for (const sim::ShipKind& ship : ships) {
        offers_.push_back({ship.id, ship.name});
    }
    const auto found = std::ranges::find(offers_, id, &Offer::id);
    chosen_ = found == offers_.end() ? 0 : static_cast<int>(found - offers_.begin());
}

ui::MenuItem PartnerChoice::item() {
    return {.label = tr_noop("Second player"),
            .adjust =
                [this](ui::Context&, int step) {
                    chosen_ = ui::wrapped_index(chosen_, step, static_cast<int>(offers_.size()));
                },
            .value = [this](const ui::Context&) { return offers_[chosen_].name; }};
}

std::vector<run::PlayerSpec> PartnerChoice::players_with(const std::string& ship) const {
    std::vector<run::PlayerSpec> players{{.ship = ship}};
    if (chosen_ > 0) {
        players.push_back({.ship = offers_[chosen_].id});
    }
    return players;
}

} // namespace tractrix::screens
