#include "content/pack.hpp"

#include "files/path.hpp"

namespace tractrix::content {

const Source* find_source(const Pack& pack, std::string_view path) {
    const std::optional<std::string> key = files::name_key(path);
    const auto found = key ? pack.sources.find(*key) : pack.sources.end();
    return found == pack.sources.end() ? nullptr : &found->second;
}

} // namespace tractrix::content
