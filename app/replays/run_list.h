#pragma once

#include "app/common/row_model.h"
#include "app/replays/attempt_view.h"
#include "core/study/played_run.h"

namespace lanesmith {

struct RunListRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString note MEMBER note)

public:
    QString title;
    QString detail;
    QString note;

    bool operator==(const RunListRow&) const = default;
};

/// Testers' runs, or deaths in them, each of which opens on the timeline.
class RunList : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The reports have the lists")

public:
    struct Item {
        const PlayedRun* run;
        bool isOlder = false;
        const Fall* fall = nullptr; ///< Null for the whole run.
    };

    explicit RunList(AttemptView& attempt);

    /// What they point to must last until the next call.
    void show(std::vector<Item> items);
    Q_INVOKABLE void open(int row);

    /// For a run that has no name of a tester, that of its file.
    [[nodiscard]] static QString testerOf(const PlayedRun& run);
    [[nodiscard]] static QString scenarioOf(const PlayedRun& run);

private:
    AttemptView& m_attempt;
    std::vector<Item> m_items;
};

} // namespace lanesmith
