#pragma once

#include "app/playtest/record_store.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// How a run stands, by itself and against the record for its scenario and seed.
class Scoreboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game has the scoreboard")
    Q_PROPERTY(int score MEMBER m_score NOTIFY ticked)
    Q_PROPERTY(double coins MEMBER m_coins NOTIFY ticked)
    Q_PROPERTY(QString timeText MEMBER m_timeText NOTIFY ticked)
    /// From 0, with the scroll line well behind, to 1 as it reaches the player.
    Q_PROPERTY(double danger MEMBER m_danger NOTIFY ticked)
    /// Empty unless the player has passed a checkpoint by.
    Q_PROPERTY(QString missed READ missedText NOTIFY ticked)
    // For a level.
    Q_PROPERTY(bool level MEMBER m_level NOTIFY changed)
    Q_PROPERTY(int lives MEMBER m_lives NOTIFY ticked)
    /// Such as "2 / 5". Empty without slots.
    Q_PROPERTY(QString goals MEMBER m_goals NOTIFY ticked)
    /// From 1 at the start of a trip to 0, or -1 without a limit.
    Q_PROPERTY(double shareOfTimeLeft MEMBER m_shareOfTimeLeft NOTIFY ticked)
    Q_PROPERTY(int secondsLeft MEMBER m_secondsLeft NOTIFY ticked)
    /// What has just cost a life.
    Q_PROPERTY(QString setback MEMBER m_setback NOTIFY ticked)
    /// Empty until it is finished, or without par times.
    Q_PROPERTY(QString stars MEMBER m_stars NOTIFY ticked)
    Q_PROPERTY(QString par MEMBER m_par NOTIFY changed)

    Q_PROPERTY(bool timed MEMBER m_timed NOTIFY changed)
    Q_PROPERTY(bool practice MEMBER m_practice NOTIFY changed)
    Q_PROPERTY(int checkpointCount MEMBER m_checkpointCount NOTIFY changed)
    /// For each checkpoint collected: its `time`, and against the ghost its `lead` and whether that is
    /// `ahead`.
    Q_PROPERTY(QVariantList splits MEMBER m_splits NOTIFY changed)
    Q_PROPERTY(QString bestText READ bestText NOTIFY changed)
    Q_PROPERTY(bool ghostOutdated MEMBER m_ghostOutdated NOTIFY changed)
    Q_PROPERTY(bool newBest READ isNewBest NOTIFY changed)
    /// Why a record could not be read or kept.
    Q_PROPERTY(QString trouble MEMBER m_trouble NOTIFY changed)

public:
    /// Fetches the record that the run is up against, and has it race that ghost.
    void begin(LiveRun& live);
    void follow(const LiveRun& live);
    /// Keeps the run as the record if it is one. A run that is broken off counts too.
    void settle(const LiveRun& live);
    void forgetRecord(LiveRun& live);

    [[nodiscard]] bool hasGhost() const { return m_record.has_value(); }
    [[nodiscard]] bool isNewBest() const { return m_newBest.has_value(); }
    /// Empty without a record.
    [[nodiscard]] QString bestText() const;
    [[nodiscard]] QString missedText() const;

signals:
    void ticked();
    void changed();

private:
    void followLevel(const Run& run);
    void listSplits(const LiveRun& live);

    RecordStore m_records;
    std::optional<Outcome> m_record;
    bool m_ghostOutdated = false;
    std::optional<Outcome> m_newBest;
    QString m_trouble;

    int m_score = 0;
    double m_coins = 0;
    QString m_timeText;
    double m_danger = 0;
    std::optional<MissedCheckpoint> m_missed;
    bool m_timed = false;
    bool m_practice = false;
    int m_checkpointCount = 0;
    QVariantList m_splits;

    bool m_level = false;
    int m_lives = 0;
    QString m_goals;
    double m_shareOfTimeLeft = -1;
    int m_secondsLeft = 0;
    QString m_setback;
    QString m_stars;
    QString m_par;
};

/// "★★☆": a star for each par time, filled if `time` meets it.
[[nodiscard]] QString starsText(const Level& level, Tick time);

} // namespace lanesmith
