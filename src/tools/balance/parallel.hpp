// Spreads independent jobs over all the cores. Each worker takes the next job that nobody has
// taken, and each job has its own place for its result, so the order never depends on timing.

#pragma once

#include "files/threads.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace tractrix::tools {

/// Calls `job(0)` to `job(count - 1)`.
inline void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::future<void>& worker : workers) {
        worker = files::start_job([&] {
            for (std::size_t i = next++; i < count; i = next++) {
                job(i);
            }
        });
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

/// The result of `job` for each item. It must not be a bool, since a vector packs those into bits
/// that two threads cannot write at once.
template <class Item, class Job>
[[nodiscard]] auto parallel_map(const std::vector<Item>& items, Job job) {
    std::vector<decltype(job(items.front()))> results(items.size());
    parallel_for(items.size(), [&](std::size_t i) { results[i] = job(items[i]); });
    return results;
}

} // namespace tractrix::tools
