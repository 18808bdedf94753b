#include "po/placeholders.hpp"

#include <algorithm>

namespace tractrix::po {
namespace {

bool is_unnumbered(std::string_view text) { return text == "{}" || text.starts_with("{:"); }

} // namespace

std::vector<Piece> pieces_of(std::string_view text) {
    std::vector<Piece> pieces;
    int next_number = 0;
    while (!text.empty()) {
        const std::size_t next_brace = std::min(text.find_first_of("{}", 1), text.size());
        Piece piece{text.substr(0, next_brace)};
        if (text.starts_with("{{") || text.starts_with("}}")) {
            piece.text = text.substr(0, 2);
        } else if (text.starts_with('{') && text.substr(next_brace).starts_with('}')) {
            piece.text = text.substr(0, next_brace + 1);
            piece.placeholder = is_unnumbered(piece.text) ? std::to_string(next_number++) : "";
            piece.placeholder += text.substr(1, next_brace - 1);
        }
        text.remove_prefix(piece.text.size());
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

std::set<std::string> placeholders_in(std::string_view text) {
    std::set<std::string> all;
    for (const Piece& piece : pieces_of(text)) {
        all.insert(piece.placeholder);
    }
    all.erase("");
    return all;
}

bool mixes_numbering(std::string_view text) {
    const std::vector<Piece> pieces = pieces_of(text);
    const auto is_numbered = [](const Piece& piece) {
        return !piece.placeholder.empty() && piece.text.find_first_of("0123456789") == 1;
    };
    return std::ranges::any_of(pieces, is_numbered) &&
           std::ranges::any_of(pieces, is_unnumbered, &Piece::text);
}

} // namespace tractrix::po
