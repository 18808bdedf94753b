#include "render/software/thread_pool.hpp"

#include "files/threads.hpp"

#include <algorithm>

namespace tractrix::render {

int spare_cores() {
    // With more than four, they would mostly wait for memory.
    constexpr int max_threads = files::has_threads() ? 4 : 1;
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads) - 1;
}

ThreadPool::~ThreadPool() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    work_arrived_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void ThreadPool::for_each(int count, const std::function<void(int)>& job) {
    while (std::ssize(threads_) < workers_) {
        threads_.emplace_back([this] { work(); });
    }
    std::unique_lock lock(mutex_);
    job_ = &job;
    count_ = count;
    taken_ = 0;
    finished_ = 0;
    work_arrived_.notify_all();
    do_jobs(lock);
    work_finished_.wait(lock, [this] { return finished_ == count_; });
}

void ThreadPool::work() {
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        work_arrived_.wait(lock, [this] { return stopping_ || taken_ < count_; });
        do_jobs(lock);
        work_finished_.notify_one();
    }
}

void ThreadPool::do_jobs(std::unique_lock<std::mutex>& lock) noexcept {
    while (taken_ < count_) {
        const int number = taken_++;
        lock.unlock();
        (*job_)(number);
        lock.lock();
        ++finished_;
    }
}

} // namespace tractrix::render
