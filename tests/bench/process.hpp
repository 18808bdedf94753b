#pragma once

#include <array>
#include <cstdio>
#include <stdexcept>
#include <string>

namespace tractrix::bench {

/// Runs a shell command, and returns what it prints.
inline std::string output_of(const std::string& command) {
    std::FILE* pipe = popen(command.c_str(), "r");
    std::string output;
    std::array<char, 256> line{};
    while (pipe && std::fgets(line.data(), line.size(), pipe)) {
        output += line.data();
    }
    if (!pipe || pclose(pipe) != 0) {
        throw std::runtime_error("this failed: " + command);
    }
    return output;
}

} // namespace tractrix::bench
