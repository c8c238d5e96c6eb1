#pragma once

#include "app/document/latest_job.h"
#include "app/document/paths.h"
#include "app/playtest/live_run.h"
#include "core/advice/last_chance.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// What can be learnt from a run that is over, and saving it as a replay.
class Debrief : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game has the debrief")
    /// When the player was last able to survive and how, or the best time for a finished level. Empty until
    /// the solver has answered.
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    /// Such as "hop left".
    Q_PROPERTY(QString rescue READ rescue NOTIFY changed)
    Q_PROPERTY(bool canRewind READ canRewind NOTIFY changed)
    Q_PROPERTY(QString savedAs MEMBER m_savedAs NOTIFY changed)

public:
    void review(const LiveRun& live);
    void clear();

    [[nodiscard]] const std::optional<LastChance>& lastChance() const { return m_chance; }
    [[nodiscard]] bool canRewind() const { return m_chance && !m_setup.watched; }
    /// The way out, to draw. Null if there is none.
    [[nodiscard]] const Track* escape() const { return m_chance ? &m_escape : nullptr; }
    [[nodiscard]] QString advice() const;
    [[nodiscard]] QString rescue() const;

    /// Where the last replay went, or the first will.
    [[nodiscard]] static QString replayFolder();
    /// A file in there that does not exist yet.
    Q_INVOKABLE QString suggestedPath() const;
    Q_INVOKABLE static QString textOf(const QUrl& url) { return pathToQt(pathOf(url)); }
    /// The file that saving under this name writes, and the nearest folder to it that exists.
    Q_INVOKABLE static QUrl fileFor(const QString& path);
    Q_INVOKABLE static QUrl folderFor(const QString& path);
    Q_INVOKABLE static bool isTaken(const QString& path) { return isThere(pathOf(fileFor(path))); }
    /// Gives why not, on failure. It replaces no file unless told that it may.
    Q_INVOKABLE QString saveReplay(const QString& path, const QString& note, bool mayReplace);

signals:
    void changed();

private:
    RunSetup m_setup;
    Attempt m_attempt;
    LatestJob m_solving;
    bool m_solved = false;
    std::optional<LastChance> m_chance;
    std::optional<Tick> m_best;
    Track m_escape;
    QString m_savedAs;
};

} // namespace lanesmith
