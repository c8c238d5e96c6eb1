#pragma once

#include "app/common/row_model.h"
#include "app/document/notices.h"
#include "app/editor/preview.h"

#include <QColor>

namespace lanesmith {

struct PeriodRow {
    Q_GADGET
    Q_PROPERTY(int lane MEMBER lane)
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QColor ink MEMBER ink)
    Q_PROPERTY(QString period MEMBER period)

public:
    int lane = 0;
    QString kind;
    QString label;
    QColor ink;
    QString period;

    bool operator==(const PeriodRow&) const = default;
};

/// The lanes whose period the selected moving lanes could take, the furthest first.
class PeriodMatcher : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The fairness desk has it")

public:
    PeriodMatcher(Document& document, Preview& preview, Notices& notices);

    /// One undo step, or none if any selected lane cannot take that period.
    Q_INVOKABLE void matchTo(int model);

private:
    [[nodiscard]] LaneSet followersOf(int model) const;
    void list();

    Document& m_document;
    Preview& m_preview;
    Notices& m_notices;
};

} // namespace lanesmith
