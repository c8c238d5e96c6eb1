#include "app/playtest/debrief.h"

#include "app/document/atomic_write.h"
#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "app/playtest/faithful_replay.h"
#include "core/analysis/best_run.h"
#include "core/format/attempt_json.h"
#include "core/world/crossing.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace lanesmith {
namespace {

constexpr const char* replayFolderSetting = "play/replayFolder";

} // namespace

void Debrief::review(const LiveRun& live) {
    clear();
    m_setup = live.setup();
    m_attempt = live.recorder().attempt();
    if (live.run().isFinished() && live.run().trips()) {
        m_solving.start([plan = m_setup.plan](const std::stop_token& stop) { return bestTimeOf(plan, stop); },
                        [this](std::optional<Tick> best) {
                            m_best = best;
                            emit changed();
                        });
    }
    if (!m_attempt.outcome.death || m_attempt.outcome.death == Death::OutOfTime) {
        return;
    }
    m_solving.start([plan = m_setup.plan, attempt = m_attempt](
                        const std::stop_token& stop) { return lastChanceOf(plan, attempt, stop); },
                    [this, terrain = live.run().terrain()](const std::optional<LastChance>& chance) {
                        m_solved = true;
                        m_chance = chance;
                        if (chance) {
                            m_escape = trackOf(chance->player, terrain, m_setup.plan->rules(), chance->route);
                        }
                        emit changed();
                    });
}

void Debrief::clear() {
    m_solving.cancel();
    m_solved = false;
    m_chance.reset();
    m_best.reset();
    m_savedAs.clear();
    emit changed();
}

QString Debrief::advice() const {
    if (m_best) {
        return tr("The solver’s best is %1.").arg(secondsText(*m_best));
    }
    if (!m_chance) {
        return m_solved ? tr("The solver found no way on from anywhere in the last %1 seconds.")
                              .arg(inSeconds(lastChanceHorizon))
                        : QString();
    }
    const Tick before = m_attempt.outcome.tick - m_chance->player.tick - oneTick;
    if (before >= Tick(3)) {
        return tr("Your last chance was %1 before the end: %2.").arg(secondsText(before), rescue());
    }
    const bool hopped = !m_attempt.hops.empty() && m_attempt.hops.back().tick > m_chance->player.tick;
    return (hopped ? tr("That last hop was the mistake. Instead: %1.")
                   : tr("Your last chance was at the very end: %1."))
        .arg(rescue());
}

QString Debrief::rescue() const {
    if (!m_chance) {
        return {};
    }
    const std::array hops{tr("hop up"), tr("hop back"), tr("hop left"), tr("hop right")};
    const QString& hop = hops[static_cast<std::size_t>(m_chance->route.front().hop)];
    return m_chance->wait() == Tick(0)
               ? hop
               : tr("wait %1, then %2").arg(secondsText(std::max(m_chance->wait(), Tick(3))), hop);
}

QString Debrief::replayFolder() {
    const QString usual =
        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Lanesmith replays";
    return QSettings().value(replayFolderSetting, usual).toString();
}

QString Debrief::suggestedPath() const {
    static const QRegularExpression unfitForNames(R"([^\w-]+)",
                                                  QRegularExpression::UseUnicodePropertiesOption);
    return QDir(replayFolder())
        .filePath(toQt(m_setup.id).replace(unfitForNames, "-").left(60) +
                  QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss") + toQt(replayFileEnding));
}

QUrl Debrief::fileFor(const QString& path) {
    static const QRegularExpression anyEnding(R"((\.replay)?(\.json)?$)");
    QString name = path.trimmed();
    name.truncate(name.indexOf(anyEnding));
    return urlOf(typedPath(name + toQt(replayFileEnding), toPath(replayFolder())));
}

QUrl Debrief::folderFor(const QString& path) {
    return urlOf(nearestFolder(pathOf(fileFor(path))));
}

QString Debrief::saveReplay(const QString& path, const QString& note, bool mayReplace) {
    const std::filesystem::path file = pathOf(fileFor(path));
    if (file.filename() == replayFileEnding) {
        return tr("Give the replay a file name.");
    }
    if (isThere(file) && !mayReplace) {
        return tr("%1 exists already. Choose another name.").arg(pathToQt(file.filename()));
    }
    if (note.toStdString().size() > limits::maxNoteBytes) {
        return tr("The note is longer than the limit of %1 bytes.").arg(limits::maxNoteBytes);
    }
    const Replay replay = faithfulReplayOf(m_setup.plan, m_setup.id, m_attempt, note.trimmed().toStdString());
    if (const std::optional<Diagnostic> failure = writeWithFolders(file, writeReplay(replay))) {
        return toQt(failure->text());
    }
    QSettings().setValue(replayFolderSetting, pathToQt(file.parent_path()));
    m_savedAs = pathToQt(file);
    emit changed();
    return {};
}

} // namespace lanesmith
