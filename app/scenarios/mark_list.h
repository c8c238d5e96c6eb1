#pragma once

#include "app/common/row_model.h"

namespace lanesmith {

/// Something on a plot, in the plot's own units: a point, or a stretch from `from` to `to`.
struct Mark {
    Q_GADGET
    Q_PROPERTY(double from MEMBER from)
    Q_PROPERTY(double to MEMBER to)
    Q_PROPERTY(double level MEMBER level)
    Q_PROPERTY(double endLevel MEMBER endLevel)
    Q_PROPERTY(bool amiss MEMBER amiss)
    Q_PROPERTY(QString tip MEMBER tip)

public:
    double from = 0;
    double to = 0;
    double level = 0;
    double endLevel = 0; ///< At `to`, for a line.
    bool amiss = false;
    QString tip;

    bool operator==(const Mark&) const = default;
};

class MarkList : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A plot has its marks")

public:
    explicit MarkList(QObject* parent) : RowModel(Mark::staticMetaObject, parent) {}

    void assign(const std::vector<Mark>& marks) { setRows(marks); }
    [[nodiscard]] Mark at(int index) const { return rowAt<Mark>(index); }
};

} // namespace lanesmith
