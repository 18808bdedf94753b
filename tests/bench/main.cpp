#include "bench/bench.hpp"
#include "files/error.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <map>
#include <string>
#include <vector>

/// tractrix-bench [NAME...] runs the benchmarks that are named, or all of them.
/// Exits with 1 if one misses its target.
int main(int argc, char** argv) try {
    using namespace tractrix;
    const std::map<std::string, bool (*)()> benchmarks{
        {"bulletml", bench::bulletml_patterns},
        {"frame", bench::frame_of_bullets},
        {"heaviest", bench::heaviest_scene},
        {"hour", bench::hour_of_play},
        {"launch", bench::launch},
        {"growth", bench::growth},
        {"limits", bench::limits},
        {"mod-check", bench::mod_check},
        {"resimulate", bench::resimulate},
        {"seek", bench::seek},
        {"storm", bench::storm},
    };

    std::vector<std::string> names;
    names.reserve(benchmarks.size());
    for (const auto& benchmark : benchmarks) {
        names.push_back(benchmark.first);
    }
    bool met = true;
    for (const std::string& name :
         argc > 1 ? std::vector<std::string>(argv + 1, argv + argc) : names) {
        if (!benchmarks.contains(name)) {
            fmt::print(stderr, "{}\n", files::unknown("benchmark", name, names));
            return 2;
        }
        fmt::print("\n## {}\n\n", name);
        met = benchmarks.at(name)() && met;
    }
    return met ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
