#pragma once

#include "app/document/latest_job.h"
#include "app/playtest/live_run.h"
#include "core/format/project_folder.h"

#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// The choice of a scenario, by type and variation, and of a seed. Both begin as those last played.
/// The chosen scenario is vetted and checked in the background, so that it is ready when it is wanted.
class GameMenu : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game has the menu")
    Q_PROPERTY(QString projectName READ projectName NOTIFY chosen)
    Q_PROPERTY(QStringList types READ types NOTIFY chosen)
    Q_PROPERTY(int type READ type NOTIFY chosen)
    Q_PROPERTY(QStringList variations READ variations NOTIFY chosen)
    Q_PROPERTY(int variation READ variation NOTIFY chosen)
    /// Such as "2 of 5 finished". Empty unless a level is chosen, which has a seed of its own.
    Q_PROPERTY(QString progress READ progress NOTIFY chosen)
    Q_PROPERTY(QString seedText READ seedText NOTIFY seedChanged)
    /// Why the chosen scenario cannot be played.
    Q_PROPERTY(QString problem READ problem NOTIFY prepared)

public:
    struct Entry {
        QString type;
        QString variation;
        std::string id;
        std::optional<Level> level;
        std::optional<Tick> finishedIn;
    };

    /// In the menu's order.
    [[nodiscard]] static std::vector<Entry> entriesOf(const Project& project);

    /// No scenario is chosen yet after this.
    void offer(ProjectFolder folder);

    [[nodiscard]] QString projectName() const;
    [[nodiscard]] QStringList types() const;
    [[nodiscard]] int type() const;
    [[nodiscard]] QStringList variations() const;
    [[nodiscard]] int variation() const;
    /// Does nothing unless the project has such a scenario.
    void choose(const std::string& id);
    void chooseLastPlayed();
    /// These go round at either end.
    Q_INVOKABLE void chooseType(int index);
    Q_INVOKABLE void chooseVariation(int index);

    [[nodiscard]] QString progress() const;
    /// From the records.
    void readProgress();
    /// The id of the next of its type. Empty if there is none, or it is no level.
    [[nodiscard]] std::string levelAfter(const std::string& id) const;

    [[nodiscard]] QString seedText() const { return QString::number(m_seed); }
    void setSeed(Seed seed);
    Q_INVOKABLE bool isSeed(const QString& text) const;
    /// Does nothing unless it is one.
    Q_INVOKABLE void setSeedText(const QString& text);
    Q_INVOKABLE void rollSeed();

    [[nodiscard]] QString problem() const;
    /// Nothing until the chosen scenario is ready, and if it has a problem.
    [[nodiscard]] std::optional<RunSetup> setup() const;
    /// Something to show behind the menu.
    [[nodiscard]] RunSetup backdrop() const;
    /// Makes the present choice the one that the menu next opens with.
    void remember() const;

    /// Such as "Police · Double".
    [[nodiscard]] static QString titleOf(const RunSetup& setup);

signals:
    void chosen();
    void seedChanged();
    void prepared();

private:
    /// One or the other.
    struct Preparation {
        SharedPlan plan;
        QString problem;
    };

    [[nodiscard]] static Entry entryOf(const std::string& id, const Scenario& scenario);
    [[nodiscard]] static Preparation prepare(ProjectFolder folder, const std::string& id,
                                             const std::stop_token& stop);
    [[nodiscard]] std::vector<Entry> entriesOfType(const QString& type) const;

    ProjectFolder m_folder;
    std::vector<Entry> m_entries;
    Entry m_choice;
    Seed m_seed = 0;
    std::map<std::string, Preparation> m_preparations;
    LatestJob m_preparing;
};

/// Never the same, and short enough to read out to a colleague.
[[nodiscard]] Seed anotherSeed(Seed seed);

} // namespace lanesmith
