#pragma once

#include "app/common/row_model.h"
#include "app/document/document.h"
#include "app/document/latest_job.h"

namespace lanesmith {

struct ImpactRow {
    Q_GADGET
    Q_PROPERTY(QString chunkId MEMBER chunkId)
    Q_PROPERTY(QString scenarioId MEMBER scenarioId)
    Q_PROPERTY(QString cause MEMBER cause)
    Q_PROPERTY(bool isError MEMBER isError)

public:
    QString chunkId;
    QString scenarioId;
    QString cause;
    bool isError = false;

    bool operator==(const ImpactRow&) const = default;
};

/// The problems that the project has with its rules as they are, and would not have with those it was opened
/// with.
class RuleImpact : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The rules page has it")
    /// Nothing is worked out unless it is on show.
    Q_PROPERTY(bool wanted READ isWanted WRITE setWanted NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)

public:
    explicit RuleImpact(Document& document);

    [[nodiscard]] bool isWanted() const { return m_wanted; }
    void setWanted(bool wanted);
    Q_INVOKABLE void select(int row);

signals:
    void changed();

private:
    void compare();
    void show(const std::vector<ImpactRow>& rows, const QString& summary);

    Document& m_document;
    Rules m_opened;
    bool m_wanted = false;
    QString m_summary;
    LatestJob m_job;
};

} // namespace lanesmith
