#include "core/analysis/parallel.h"
#include "tests/support/test.h"

#include <atomic>
#include <latch>
#include <thread>

namespace lanesmith::testing {

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void nestedCallsFromSeveralThreadsDoEachPartOnce() {
        constexpr std::size_t side = 8;
        constexpr int callers = 4;
        constexpr int rounds = 200;
        std::array<std::atomic<int>, side * side> visits{};
        const auto visitRow = [&](std::size_t row) {
            forEachInParallel(side, [&](std::size_t column) { ++visits[row * side + column]; });
        };
        std::array<std::jthread, callers> threads;
        for (std::jthread& thread : threads) {
            thread = std::jthread([&] {
                for (int round = 0; round < rounds; ++round) {
                    forEachInParallel(side, visitRow);
                }
            });
        }
        std::ranges::for_each(threads, &std::jthread::join);
        QVERIFY(std::ranges::all_of(visits, [](int count) { return count == callers * rounds; }));
    }

    void everyCallHasAllCoresAndTheSameThreads() {
        const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
        std::atomic<std::size_t> threadsSeen = 0;
        for (int call = 0; call < 10; ++call) {
            std::latch together(static_cast<std::ptrdiff_t>(cores));
            forEachInParallel(cores, [&](std::size_t) {
                thread_local bool seen = false;
                threadsSeen += std::exchange(seen, true) ? 0 : 1;
                together.arrive_and_wait();
            });
        }
        QCOMPARE(threadsSeen.load(), cores);
    }

    void onceStoppedItStartsNoMore() {
        std::stop_source source;
        std::atomic<unsigned> started = 0;
        const auto work = [&](std::size_t) {
            ++started;
            source.request_stop();
        };
        forEachInParallel(10'000, work, source.get_token());
        QVERIFY(started >= 1 && started <= std::max(std::thread::hardware_concurrency(), 1U));
    }
};

LANESMITH_TEST(ParallelTest)

} // namespace lanesmith::testing

#include "parallel_test.moc"
