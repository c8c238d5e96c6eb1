#include "app/replays/replay_shelf.h"

#include "app/document/text.h"
#include "app/playtest/debrief.h"
#include "app/playtest/game_menu.h"
#include "core/analysis/wording.h"
#include "core/format/text_file.h"
#include "core/run/replay.h"

#include <QDir>

namespace lanesmith {
namespace {

/// The bot that stands for a playtester.
constexpr std::size_t regularBot = 1;

/// -1 where there is nothing to go by.
double shareOf(int part, int whole) {
    return whole > 0 ? static_cast<double>(part) / whole : -1;
}

QString causesText(const LaneStats& lane) {
    QStringList parts;
    for (std::size_t cause = 0; cause < lane.causes.size(); ++cause) {
        if (lane.causes[cause] > 0) {
            parts << QString("%1: %2")
                         .arg(toQt(headlineOf({.death = static_cast<Death>(cause)})))
                         .arg(lane.causes[cause]);
        }
    }
    for (const auto& [thing, count] : lane.killers) {
        parts << QObject::tr("Of those, by the %1: %2").arg(toQt(thing), QString::number(count));
    }
    return parts.join('\n');
}

} // namespace

ReplayShelf::ReplayShelf(Document& document, AttemptView& attempt, Notices& notices)
    : m_document(document), m_attempt(attempt), m_notices(notices) {
    m_afterEdits.setSingleShot(true);
    m_afterEdits.setInterval(500);
    connect(&m_afterEdits, &QTimer::timeout, this, &ReplayShelf::count);
    connect(&document, &Document::projectChanged, this, [this](const Patch& parts) {
        const auto wasPlayed = [&](const auto& entry) { return m_stats.played.contains(entry.first); };
        if (!m_folder.empty() && (parts.settings || std::ranges::any_of(parts.chunks, wasPlayed))) {
            m_afterEdits.start();
        }
    });
    connect(&document, &Document::opened, this, &ReplayShelf::close);
    connect(&document, &Document::selectionChanged, this, &ReplayShelf::lanesChanged);
    connect(this, &ReplayShelf::counted, this, &ReplayShelf::lanesChanged);
}

bool ReplayShelf::open(const QUrl& url) {
    const QString path = url.toLocalFile();
    if (path.endsWith(toQt(replayFileEnding))) {
        openReplay(toPath(path));
    } else if (QFileInfo(path).isDir()) {
        close();
        m_folder = toPath(QDir::cleanPath(path));
        readAgain();
        emit folderOpened();
    } else {
        return false;
    }
    return true;
}

QUrl ReplayShelf::likelyFolder() const {
    const QString folder = m_folder.empty() ? Debrief::replayFolder() : pathToQt(m_folder);
    return QUrl::fromLocalFile(QDir(folder).exists() ? folder : QDir::homePath());
}

void ReplayShelf::openListed(int index) {
    openReplay(m_stats.replays.at(index).path);
}

void ReplayShelf::readAgain() {
    m_reading.start([folder = m_folder](const std::stop_token& stop) { return statsOfFolder(folder, stop); },
                    [this](ReplayStats stats) {
                        m_stats = std::move(stats);
                        count();
                        emit folderRead();
                        if (!m_stats.diagnostics.empty()) {
                            emit m_notices.failed(tr("Some replays were left out"),
                                                  linesOf(m_stats.diagnostics));
                        }
                    });
    emit folderRead();
}

void ReplayShelf::close() {
    m_reading.cancel();
    m_counting.cancel();
    m_afterEdits.stop();
    m_folder.clear();
    m_stats = {};
    m_figures = {};
    emit folderRead();
    emit counted();
}

void ReplayShelf::selectChunk(const QString& id, int lane) {
    m_document.select({.chunk = id.toStdString(), .lanes = lane < 0 ? LaneSet() : LaneSet{lane}});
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
    const RunSetup setup{planOf(*read.value), read.value->id};
    m_attempt.showReplay(setup.plan, read.value->attempt, GameMenu::titleOf(setup), toQt(read.value->note));
}

void ReplayShelf::count() {
    const Project& project = m_document.project();
    Figures figures{m_stats.chunksOf(project)};
    std::vector<std::string> outdated;
    for (const auto& [id, stats] : figures.chunks) {
        const Chunk& chunk = project.chunks.at(id);
        const Rules rules = rulesOfChunk(project, id);
        const auto known = m_figures.bots.find(id);
        if (known != m_figures.bots.end() && known->second.rules == rules &&
            known->second.chunk.lanes == chunk.lanes && known->second.chunk.width() == chunk.width()) {
            figures.bots.insert(*known);
        } else {
            figures.bots[id] = {chunk, rules};
            outdated.push_back(id);
        }
    }
    m_counting.start(
        [figures = std::move(figures), outdated](const std::stop_token& stop) {
            Figures played = figures;
            for (const std::string& id : outdated) {
                Estimate& bots = played.bots.at(id);
                if (const auto estimate = estimateDifficulty(bots.chunk, bots.rules, usualAttempts, stop)) {
                    bots.results = estimate->bots[regularBot];
                }
            }
            return played;
        },
        [this](Figures played) {
            m_figures = std::move(played);
            emit counted();
        });
}

const BotResults* ReplayShelf::Figures::botsOn(const std::string& id) const {
    const std::optional<BotResults>& results = bots.at(id).results;
    return results ? &*results : nullptr;
}

QString ReplayShelf::folderName() const {
    return pathToQt(m_folder.has_filename() ? m_folder.filename() : m_folder);
}

QVariantList ReplayShelf::replays() const {
    QVariantList rows;
    for (const ReplaySummary& replay : m_stats.replays) {
        rows << QVariantMap{
            {"title", pathToQt(replay.path.filename()).chopped(replayFileEnding.size())},
            {"ending", tr("%1, score %2").arg(toQt(headlineOf(replay.outcome))).arg(replay.outcome.score)},
            {"note", toQt(replay.note).simplified()}};
    }
    return rows;
}

QVariantList ReplayShelf::chunks() const {
    QVariantList rows;
    for (const auto& [id, stats] : m_figures.chunks) {
        const BotResults* bots = m_figures.botsOn(id);
        rows << QVariantMap{{"id", toQt(id)},
                            {"name", toQt(chunkTitle(m_document.project(), id))},
                            {"attempts", stats.attempts},
                            {"deaths", stats.deathCount()},
                            {"older", stats.olderAttempts},
                            {"completion", shareOf(stats.completions, stats.attempts)},
                            {"bots", bots == nullptr ? -1 : bots->survival()}};
    }
    std::stable_sort(rows.begin(), rows.end(), [](const QVariant& one, const QVariant& other) {
        return one.toMap()["deaths"].toInt() > other.toMap()["deaths"].toInt();
    });
    return rows;
}

QString ReplayShelf::chunkId() const {
    return toQt(m_document.selection().chunk);
}

QVariantList ReplayShelf::lanes() const {
    const auto stats = m_figures.chunks.find(m_document.selection().chunk);
    const std::vector<Lane>& lanes = m_document.chunk().lanes;
    if (stats == m_figures.chunks.end() || stats->second.lanes.size() != lanes.size()) {
        return {};
    }
    int most = 1;
    for (const LaneStats& lane : stats->second.lanes) {
        most = std::max(most, std::ranges::max(lane.deaths));
    }
    const BotResults* bots = m_figures.botsOn(stats->first);
    int botsLeft = bots == nullptr ? 0 : bots->attempts;
    QVariantList rows;
    for (int index = 0; const LaneStats& lane : stats->second.lanes) {
        const int botDeaths = botsLeft > 0 ? bots->deaths[index] : 0;
        rows.prepend(QVariantMap{{"lane", index},
                                 {"kind", toQt(nameOf(lanes[index].kind()))},
                                 {"attempts", lane.attempts},
                                 {"deaths", QVariantList(lane.deaths.begin(), lane.deaths.end())},
                                 {"most", most},
                                 {"causes", causesText(lane)},
                                 {"rate", shareOf(lane.deathCount(), lane.attempts)},
                                 {"bots", shareOf(botDeaths, botsLeft)}});
        botsLeft -= botDeaths;
        ++index;
    }
    return rows;
}

} // namespace lanesmith
