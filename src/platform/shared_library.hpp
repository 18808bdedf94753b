// Loads a shared library (a .so, .dylib or .dll file) while the program runs, and finds the symbols
// that it exports.

#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace tractrix::platform {

class SharedLibrary {
public:
    /// Throws a files::Error if the file cannot be loaded.
    explicit SharedLibrary(const std::filesystem::path& file);

    /// The address of a symbol, or null if there is none. It is valid while this object lives.
    [[nodiscard]] const void* find(const std::string& symbol) const;

private:
    std::unique_ptr<void, void (*)(void*)> handle_;
};

} // namespace tractrix::platform
