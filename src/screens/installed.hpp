#pragma once

#include "screens/context.hpp"

#include <string_view>

namespace tractrix::screens {

/// The campaign or the mod that has this name; null if none that loads does.
[[nodiscard]] std::shared_ptr<const content::Pack> installed_pack(std::string_view name,
                                                                  const Context& context);

} // namespace tractrix::screens
