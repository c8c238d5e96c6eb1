#include "app/replays/replay_shelf.h"

#include "app/document/atomic_write.h"
#include "app/document/paths.h"
#include "app/document/text.h"
#include "app/playtest/debrief.h"
#include "app/playtest/game_menu.h"
#include "core/format/text_file.h"
#include "core/run/replay.h"
#include "core/study/gathering.h"

#include <QDir>

namespace lanesmith {

ReplayShelf::ReplayShelf(Document& document, AttemptView& attempt, Notices& notices)
    : m_document(document), m_attempt(attempt), m_notices(notices) {
    m_afterEdits.setSingleShot(true);
    m_afterEdits.setInterval(500);
    connect(&m_afterEdits, &QTimer::timeout, this, &ReplayShelf::compareWithProject);
    connect(&document, &Document::projectChanged, this, [this] {
        if (!isEmpty()) {
            m_afterEdits.start();
        }
    });
    connect(&document, &Document::opened, this, &ReplayShelf::close);
}

bool ReplayShelf::open(const QList<QUrl>& urls) {
    std::vector<std::filesystem::path> paths;
    for (const QUrl& url : urls) {
        if (std::error_code error;
            url.isLocalFile() && (holdsRuns(pathOf(url)) || is_directory(pathOf(url), error))) {
            paths.push_back(pathOf(url));
        }
    }
    if (paths.size() == 1 && pathText(paths.front()).ends_with(replayFileEnding)) {
        openReplay(paths.front());
    } else if (!paths.empty()) {
        m_sources.insert(m_sources.end(), paths.begin(), paths.end());
        readAgain();
        emit opened();
    }
    return !paths.empty();
}

QUrl ReplayShelf::likelyFolder() const {
    if (!isEmpty()) {
        return urlOf(nearestFolder(m_sources.back()));
    }
    return QUrl::fromLocalFile(QDir(Debrief::replayFolder()).exists() ? Debrief::replayFolder()
                                                                      : QDir::homePath());
}

void ReplayShelf::readAgain() {
    const auto read = [sources = m_sources, project = m_document.project()](const std::stop_token& stop) {
        GatheredRuns gathered = gatherRuns(sources, stop);
        const auto study = std::make_shared<const Study>(std::move(gathered.runs));
        return std::pair(StudyFindings{study, standingOf(*study, project)}, gathered.leftOut);
    };
    m_reading.start(read, [this](const std::pair<StudyFindings, Diagnostics>& result) {
        take(result.first);
        m_fitting.start(
            [study = m_findings.study](const std::stop_token& stop) { return fitBots(*study, stop); },
            [this](BotFit fit) {
                m_findings.fit = std::move(fit);
                m_chunks.refresh();
            });
        // The project may have been edited meanwhile.
        compareWithProject();
        if (!result.second.empty()) {
            emit m_notices.failed(tr("Some runs were left out"), linesOf(result.second));
        }
    });
    emit changed();
}

void ReplayShelf::close() {
    m_reading.cancel();
    m_sources.clear();
    take({});
}

void ReplayShelf::exportTable(const QUrl& url, bool mayReplace) {
    std::filesystem::path file = pathOf(url);
    file += extensionOf(file) == ".csv" ? "" : ".csv";
    if (isThere(file) && !mayReplace) {
        emit fileInTheWay(pathToQt(file));
    } else if (const std::optional<Diagnostic> failure =
                   writeAtomically(file, csvText(reports().at(m_view)->table()))) {
        emit m_notices.failed(tr("The table was not written"), toQt(failure->text()));
    } else {
        emit m_notices.told(tr("Wrote %1").arg(pathToQt(file)));
    }
}

QString ReplayShelf::summary() const {
    if (m_reading.isRunning()) {
        return tr("Reading…");
    }
    const std::vector<bool>& older = m_findings.standing.olderRuns;
    const QString runs = older.size() == 1 ? tr("1 run") : tr("%L1 runs").arg(older.size());
    const auto olderCount = std::ranges::count(older, true);
    return olderCount == 0 ? runs
                           : tr("%1, %L2 of an older version and matched to what they were played on")
                                 .arg(runs)
                                 .arg(olderCount);
}

void ReplayShelf::openReplay(const std::filesystem::path& path) {
    const Parsed<Replay> read = loadReplay(path);
    const std::optional<Diagnostic> trouble =
        read.value ? mismatchOf(*read.value, outcomeOf(*read.value), pathText(path))
                   : read.diagnostics.back();
    if (trouble) {
        emit m_notices.failed(tr("The replay cannot be opened"), toQt(trouble->text()));
        return;
    }
    const SharedPlan plan = planOf(*read.value);
    m_attempt.showReplay({*read.value, plan, GameMenu::titleOf({plan, read.value->id})});
}

void ReplayShelf::take(StudyFindings findings) {
    m_comparing.cancel();
    m_fitting.cancel();
    m_afterEdits.stop();
    // The reports point into the old ones until they are refreshed.
    std::swap(m_findings, findings);
    refresh();
}

void ReplayShelf::compareWithProject() {
    m_comparing.start([study = m_findings.study, project = m_document.project()](
                          const std::stop_token&) { return standingOf(*study, project); },
                      [this](StudyStanding standing) {
                          if (standing != m_findings.standing) {
                              m_findings.standing = std::move(standing);
                              refresh();
                          }
                      });
}

void ReplayShelf::refresh() {
    std::ranges::for_each(reports(), &Report::refresh);
    emit changed();
}

} // namespace lanesmith
