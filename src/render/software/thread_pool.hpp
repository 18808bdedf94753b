// A thread pool keeps a few threads asleep until there is work, since starting new ones on every
// frame would be slow. The work comes as numbered jobs, and each thread takes the next one when it
// is free. A thread that is held up therefore just does fewer of them.

#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tractrix::render {

/// How many threads are worth having besides the caller's. It is 0 with one core or no threads.
[[nodiscard]] int spare_cores();

class ThreadPool {
public:
    /// The threads start when there is first work for them.
    explicit ThreadPool(int workers) : workers_(workers) {}
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    /// Calls `job` once with each number from 0 up to `count`, and returns when all are done. The
    /// calling thread does its share. A job must not throw.
    void for_each(int count, const std::function<void(int)>& job);

private:
    void work();
    void do_jobs(std::unique_lock<std::mutex>& lock) noexcept;

    int workers_;
    std::vector<std::thread> threads_;
    std::mutex mutex_; ///< Guards everything below.
    std::condition_variable work_arrived_;
    std::condition_variable work_finished_;
    const std::function<void(int)>* job_ = nullptr;
    int count_ = 0;
    int taken_ = 0;
    int finished_ = 0;
    bool stopping_ = false;
};

} // namespace tractrix::render
