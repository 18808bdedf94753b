#pragma once

#include "files/disk.hpp"

#include <cstddef>

namespace tractrix::files {

/// How much a folder or a zip from a stranger may hold. Far above real use.
struct Limits {
    std::size_t entries = 10'000;       ///< Files and folders.
    std::size_t depth = 16;             ///< Folders within folders.
    std::size_t bytes = 128 * mebibyte; ///< In all, unpacked.
};

} // namespace tractrix::files
