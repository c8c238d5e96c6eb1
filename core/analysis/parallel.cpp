#include "core/analysis/parallel.h"

#include <atomic>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace lanesmith {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work,
                       const std::stop_token& stop, const Progress& progress) {
    thread_local bool nested = false;
    std::atomic<std::size_t> next = 0;
    std::size_t done = 0;
    std::mutex reporting;

    const auto drain = [&] {
        const bool wasNested = std::exchange(nested, true);
        for (std::size_t index = next++; index < count && !stop.stop_requested(); index = next++) {
            work(index);
            if (progress) {
                const std::scoped_lock lock(reporting);
                progress(++done, count);
            }
        }
        nested = wasNested;
    };

    const std::size_t threads =
        nested ? 1 : std::min<std::size_t>(std::thread::hardware_concurrency(), count);
    std::vector<std::jthread> others;
    while (others.size() + 1 < threads) {
        others.emplace_back(drain);
    }
    drain();
}

} // namespace lanesmith
