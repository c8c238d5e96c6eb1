#include "app/fairness/project_check.h"

#include "core/analysis/scenario_checks.h"

namespace lanesmith {

ProjectCheck::ProjectCheck(Document& document) : m_document(document) {
    m_lull.setSingleShot(true);
    m_lull.setInterval(500);
    connect(&m_lull, &QTimer::timeout, this, &ProjectCheck::checkNext);
    connect(&document, &Document::opened, this, &ProjectCheck::startOver);
    connect(&document, &Document::projectChanged, this, &ProjectCheck::outdate);
    connect(&document, &Document::filesChanged, this, &ProjectCheck::changed);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (isStale(m_document.selection().chunk)) {
            schedule();
        }
    });
    if (document.isOpen()) {
        startOver();
    }
}

double ProjectCheck::progress() const {
    const auto left = static_cast<double>(m_staleChunks.size() + (m_scenariosStale ? 1 : 0));
    return 1 - left / static_cast<double>(m_document.project().chunks.size() + 1);
}

const ChunkReport* ProjectCheck::reportOf(const std::string& id) const {
    const auto found = m_reports.find(id);
    return found == m_reports.end() ? nullptr : &found->second;
}

Problems ProjectCheck::fileProblems() const {
    return lanesmith::fileProblems(m_document.store().onDisk());
}

void ProjectCheck::startOver() {
    m_reports.clear();
    m_staleChunks.clear();
    m_scenarioProblems.clear();
    m_rules.clear();
    outdateByRules();
    outdate({});
}

void ProjectCheck::outdateByRules() {
    for (const auto& [id, chunk] : m_document.project().chunks) {
        const auto judged = m_rules.find(id);
        if (judged == m_rules.end() || judged->second != rulesOfChunk(m_document.project(), id)) {
            m_staleChunks.insert(id);
        }
    }
}

void ProjectCheck::outdate(const Patch& parts) {
    if (parts.settings || !parts.scenarios.empty()) {
        outdateByRules();
    }
    for (const auto& [id, value] : parts.chunks) {
        if (m_document.project().chunks.contains(id)) {
            m_staleChunks.insert(id);
        } else {
            m_staleChunks.erase(id);
            m_reports.erase(id);
            m_rules.erase(id);
        }
    }
    m_scenariosStale = true;
    schedule();
    emit changed();
}

void ProjectCheck::schedule() {
    m_job.cancel();
    m_lull.stop();
    if (const std::string& id = m_document.selection().chunk; isStale(id)) {
        checkChunks({id}, [this] { m_lull.start(); });
    } else {
        m_lull.start();
    }
}

void ProjectCheck::checkNext() {
    if (m_document.inGesture()) {
        m_lull.start();
    } else if (!m_staleChunks.empty()) {
        // A few at a time, so that results fill in and an edit throws little away.
        const auto batch =
            std::min<std::ptrdiff_t>(QThread::idealThreadCount() * 8LL, std::ssize(m_staleChunks));
        checkChunks({m_staleChunks.begin(), std::next(m_staleChunks.begin(), batch)},
                    [this] { checkNext(); });
    } else if (m_scenariosStale) {
        m_job.start([folder = m_document.snapshot()](
                        const std::stop_token& stop) { return runChecks(scenarioChecks(folder), stop); },
                    [this](Problems problems) {
                        m_scenarioProblems = std::move(problems);
                        m_scenariosStale = false;
                        emit changed();
                    });
    }
}

void ProjectCheck::checkChunks(const std::vector<std::string>& ids, const std::function<void()>& then) {
    Project part{.settings = {.rules = m_document.rules()}, .scenarios = m_document.project().scenarios};
    for (const std::string& id : ids) {
        part.chunks[id] = m_document.project().chunks.at(id);
        m_rules[id] = rulesOfChunk(part, id);
    }
    const auto work = [part = std::move(part)](const std::stop_token& stop) {
        ChunkReports reports;
        std::ignore = runChecks(chunkChecks(part, reports), stop);
        return reports;
    };
    m_job.start(work, [this, then](ChunkReports reports) {
        for (auto& [id, report] : reports) {
            m_reports[id] = std::move(report);
            m_staleChunks.erase(id);
        }
        then();
        emit changed();
    });
}

} // namespace lanesmith
