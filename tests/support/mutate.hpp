#pragma once

#include <algorithm>
#include <cstdlib>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace tractrix::test {

/// How many inputs a fuzz test tries: `usual`, times TRACTRIX_FUZZ if that is set.
inline int fuzz_rounds(int usual) {
    const char* factor = std::getenv("TRACTRIX_FUZZ");
    return usual * (factor ? std::max(std::atoi(factor), 1) : 1);
}

/// `bytes` with a few random edits, some of which insert one of `words`.
inline std::string mutated(std::string bytes, std::mt19937& random,
                           const std::vector<std::string_view>& words = {"\xFF\xFF\xFF\xFF"}) {
    for (auto edits = 1 + random() % 3; edits > 0 && !bytes.empty(); --edits) {
        const std::size_t at = random() % bytes.size();
        const std::size_t size = 1 + random() % 8;
        const std::string_view word = words[random() % words.size()];
        switch (random() % 6) {
        case 0:
            bytes[at] = static_cast<char>(random());
            break;
        case 1:
            bytes.erase(at, random() % 16 == 0 ? std::string::npos : size);
            break;
        case 2:
            bytes.insert(at, bytes.substr(random() % bytes.size(), size));
            break;
        case 3:
            bytes.replace(at, word.size(), word);
            break;
        default:
            bytes.insert(at, word);
        }
    }
    return bytes;
}

} // namespace tractrix::test
