// The menu row that adds a second player to a game, and chooses that player's ship.

#pragma once

#include "i18n/tr.hpp"
#include "run/run_spec.hpp"
#include "ui/menu.hpp"

#include <string>
#include <vector>

namespace tractrix::screens {

class PartnerChoice {
public:
    /// Sets the ships to choose from. The choice stays if it is still one of them.
    void offer(const std::vector<sim::ShipKind>& ships);

    /// The row refers to this object, which must outlive it.
    [[nodiscard]] ui::MenuItem item();

    /// The players of a run, of whom the first flies `ship`.
    [[nodiscard]] std::vector<run::PlayerSpec> players_with(const std::string& ship) const;

private:
    struct Offer {
        std::string id;
        std::string name;
    };

    std::vector<Offer> offers_{{.name = tr_noop("None")}};
    int chosen_ = 0;
};

} // namespace tractrix::screens
