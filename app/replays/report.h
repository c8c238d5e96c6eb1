#pragma once

#include "app/replays/run_list.h"
#include "core/study/bot_fit.h"
#include "core/study/csv.h"

namespace lanesmith {

/// All that is known of the testers' runs so far.
struct StudyFindings {
    std::shared_ptr<const Study> study = std::make_shared<Study>();
    StudyStanding standing;
    std::optional<BotFit> fit; ///< It comes later than the rest.

    [[nodiscard]] bool isOlder(const PlayedRun& run) const {
        return standing.olderRuns[&run - study->runs().data()];
    }
};

/// One way to look at the findings.
class Report : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit Report(const StudyFindings& findings) : m_findings(findings) {}

    /// After the findings have changed, and before what they had is freed.
    virtual void refresh() = 0;
    /// With a row of headings first.
    [[nodiscard]] virtual CsvTable table() const = 0;

signals:
    void changed();

protected:
    [[nodiscard]] const StudyFindings& findings() const { return m_findings; }

private:
    const StudyFindings& m_findings;
};

} // namespace lanesmith
