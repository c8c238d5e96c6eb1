#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <stop_token>

namespace lanesmith {

/// Work off the UI thread of which only the latest matters: starting again stops what was running.
class LatestJob {
public:
    LatestJob() = default;
    explicit LatestJob(QThreadPool& pool) : m_pool(&pool) {}
    ~LatestJob() { cancel(); }

    /// Runs `work(stop_token)`, which must own all that it reads. Unless it is cancelled first, `done` gets
    /// its result on this thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        using Result = std::invoke_result_t<Work, std::stop_token>;
        watch<Result>([done = std::move(done)](const QFuture<Result>& future) {
            done(future.result());
        })->setFuture(QtConcurrent::run(m_pool, std::move(work), m_stop.get_token()));
    }

    /// The same for `work(stop_token, report)`, which has results on the way. `each` gets them in order.
    template <typename Result, typename Work, typename Each, typename Done>
    void startReporting(Work work, Each each, Done done) {
        auto* watcher = watch<Result>([done = std::move(done)](const QFuture<Result>&) { done(); });
        QObject::connect(watcher, &QFutureWatcherBase::resultReadyAt, &m_owner,
                         [watcher, each = std::move(each)](int index) { each(watcher->resultAt(index)); });
        const auto run = [work = std::move(work), stop = m_stop.get_token()](QPromise<Result>& promise) {
            work(stop, [&](Result result) { promise.addResult(std::move(result)); });
        };
        watcher->setFuture(QtConcurrent::run(m_pool, run));
    }

    void cancel() {
        m_stop.request_stop();
        delete std::exchange(m_watcher, nullptr);
    }

    [[nodiscard]] bool isRunning() const { return m_watcher != nullptr; }

private:
    template <typename Result, typename Finished>
    QFutureWatcher<Result>* watch(Finished finished) {
        cancel();
        m_stop = {};
        auto* watcher = new QFutureWatcher<Result>(&m_owner);
        m_watcher = watcher;
        QObject::connect(watcher, &QFutureWatcherBase::finished, &m_owner,
                         [this, watcher, finished = std::move(finished)] {
                             std::exchange(m_watcher, nullptr)->deleteLater();
                             finished(watcher->future());
                         });
        return watcher;
    }

    QThreadPool* m_pool = QThreadPool::globalInstance();
    QObject m_owner;
    QFutureWatcherBase* m_watcher = nullptr;
    std::stop_source m_stop;
};

} // namespace lanesmith
