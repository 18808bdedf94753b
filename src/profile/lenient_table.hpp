// Reads the player's own TOML files so that one slip does not cost the whole file. Where a pack
// stops at its first error, this catches each error that files::TomlTable throws, notes it, and
// goes on with the rest. Compilers call that error recovery.
#pragma once

#include "files/toml_table.hpp"
#include "sim/difficulty.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tractrix::profile {

/// A value that is missing or wrong leaves its destination as it was. One that is wrong is also
/// added to `errors`, which all the tables of a file share.
class LenientTable {
public:
    /// Skips the lines that are not TOML.
    [[nodiscard]] static LenientTable parse(std::string_view bytes, const std::string& file);

    // Each returns true if it read a value.
    bool read(std::string_view key, bool& value);
    bool read(std::string_view key, int& value, int min, int max);
    bool read(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max);
    bool read(std::string_view key, std::string& value);
    bool read(std::string_view key, std::vector<std::string>& values);
    bool read(std::string_view key, sim::Difficulty& value); ///< In any letter case.
    /// Reads one of `names`, in any letter case. They are in the order of the enum's values.
    template <class Enum>
    bool read(std::string_view key, Enum& value, std::span<const std::string_view> names) {
        const std::optional<std::size_t> index = read_choice(key, names);
        value = index ? static_cast<Enum>(*index) : value;
        return index.has_value();
    }

    [[nodiscard]] std::optional<LenientTable> table(std::string_view key);
    [[nodiscard]] std::vector<LenientTable> tables(std::string_view key);

    /// Adds an error at the key's line, or at the table's own if it has no such key.
    void reject(std::string_view key, const std::string& problem);

    /// Rejects the keys that nothing has asked for.
    void finish();

    [[nodiscard]] const std::vector<files::Error>& errors() const { return *errors_; }

private:
    LenientTable(files::TomlTable table, std::shared_ptr<std::vector<files::Error>> errors);

    /// Calls `read` if the table has the key. Returns true if it did and nothing was thrown.
    bool attempt(std::string_view key, const auto& read);

    std::optional<std::size_t> read_choice(std::string_view key,
                                           std::span<const std::string_view> names);

    files::TomlTable table_;
    std::shared_ptr<std::vector<files::Error>> errors_;
    std::vector<std::string> asked_;
};

} // namespace tractrix::profile
