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
        cancel();
        m_stop = {};
        auto* watcher = new QFutureWatcher<std::invoke_result_t<Work, std::stop_token>>(&m_owner);
        m_watcher = watcher;
        QObject::connect(watcher, &QFutureWatcherBase::finished, &m_owner,
                         [this, watcher, done = std::move(done)] {
                             std::exchange(m_watcher, nullptr)->deleteLater();
                             done(watcher->result());
                         });
        watcher->setFuture(QtConcurrent::run(m_pool, std::move(work), m_stop.get_token()));
    }

    void cancel() {
        m_stop.request_stop();
        delete std::exchange(m_watcher, nullptr);
    }

    [[nodiscard]] bool isRunning() const { return m_watcher != nullptr; }

private:
    QThreadPool* m_pool = QThreadPool::globalInstance();
    QObject m_owner;
    QFutureWatcherBase* m_watcher = nullptr;
    std::stop_source m_stop;
};

} // namespace lanesmith
