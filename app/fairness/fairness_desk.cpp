#include "app/fairness/fairness_desk.h"

namespace lanesmith {

FairnessDesk::FairnessDesk(Document& document, Preview& preview, Notices& notices)
    : m_document(document), m_crossing(document, preview), m_windows(m_crossing), m_check(document),
      m_problems(document, m_crossing, m_check), m_bots(document), m_tuning(document, preview),
      m_periods(document, preview, notices) {
    // Each long job holds a thread of the pool, and the live verdict must never have to queue behind them.
    constexpr int jobsAtOnce = 12;
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), jobsAtOnce));
}

void FairnessDesk::showWorstSampled() {
    const ChunkReport* report = m_check.reportOf(m_document.selection().chunk);
    if (report != nullptr && report->sample) {
        const Trial worst = report->sample->worst();
        m_crossing.preview().showAsSampledAt(worst.entry.tick);
        m_crossing.goTo(worst.seed, worst.entry.tick, worst.entry.column);
    }
}

} // namespace lanesmith
