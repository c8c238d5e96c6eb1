#include "core/analysis/parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace lanesmith {
namespace {

/// A thread for each core but one. Whoever has work does it too, so nobody waits for a thread to come free.
class ThreadPool {
public:
    /// Does parts of some work, and returns when no more are to be started or when it is stopped.
    using Task = std::function<void(const std::stop_token&)>;

    /// While it lives, idle threads run its task. Its end waits for them.
    class Request {
    public:
        explicit Request(Task task) : m_task(std::move(task)) {
            const std::scoped_lock lock(m_pool.m_mutex);
            m_pool.m_requests.push_back(this);
            m_pool.m_requested.notify_all();
        }
        ~Request() {
            std::unique_lock lock(m_pool.m_mutex);
            std::erase(m_pool.m_requests, this);
            m_pool.m_helped.wait(lock, [this] { return m_helpers == 0; });
        }
        Request(const Request&) = delete;
        Request& operator=(const Request&) = delete;

    private:
        friend ThreadPool;

        ThreadPool& m_pool = shared();
        Task m_task;
        int m_helpers = 0;
    };

private:
    /// Its threads are joined at exit, but it is never destroyed: a call after that does its work alone.
    static ThreadPool& shared() {
        static ThreadPool* const pool = [] {
            auto* made = new ThreadPool;
            static std::vector<std::jthread> threads;
            while (threads.size() + 1 < std::thread::hardware_concurrency()) {
                threads.emplace_back([made](const std::stop_token& exiting) { made->serve(exiting); });
            }
            return made;
        }();
        return *pool;
    }

    void serve(const std::stop_token& exiting) {
        std::unique_lock lock(m_mutex);
        while (m_requested.wait(lock, exiting, [this] { return !m_requests.empty(); }) &&
               !exiting.stop_requested()) {
            Request* request = *std::ranges::min_element(m_requests, {}, &Request::m_helpers);
            ++request->m_helpers;
            lock.unlock();
            request->m_task(exiting);
            lock.lock();
            std::erase(m_requests, request);
            --request->m_helpers;
            m_helped.notify_all();
        }
    }

    std::mutex m_mutex;
    std::condition_variable_any m_requested;
    std::condition_variable m_helped;
    std::vector<Request*> m_requests;
};

} // namespace

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work,
                       const std::stop_token& stop, const Progress& progress) {
    thread_local bool nested = false;
    std::atomic<std::size_t> next = 0;
    std::size_t done = 0;
    std::mutex reporting;

    const auto drain = [&](const std::stop_token& exiting) {
        const bool wasNested = std::exchange(nested, true);
        for (std::size_t index = 0;
             !stop.stop_requested() && !exiting.stop_requested() && (index = next++) < count;) {
            work(index);
            if (progress) {
                const std::scoped_lock lock(reporting);
                progress(++done, count);
            }
        }
        nested = wasNested;
    };

    std::optional<ThreadPool::Request> help;
    if (!nested && count > 1) {
        help.emplace(drain);
    }
    drain({});
}

} // namespace lanesmith
