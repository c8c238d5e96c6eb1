#pragma once

#include "app/common/row_model.h"
#include "app/editor/preview.h"

#include <QColor>

namespace lanesmith {

struct TrackRow {
    Q_GADGET
    Q_PROPERTY(int lane MEMBER lane)
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QColor ink MEMBER ink)
    Q_PROPERTY(QString arrow MEMBER arrow)
    Q_PROPERTY(bool selected MEMBER selected)

public:
    int lane = 0;
    QString kind;
    QString label;
    QColor ink;
    QString arrow; ///< An icon; empty for a lane on which nothing moves.
    bool selected = false;

    bool operator==(const TrackRow&) const = default;
};

/// The heading of each of the timeline's tracks, the furthest first.
class TrackList : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The timeline has the tracks")

public:
    TrackList(const Document& document, const Preview& preview);

private:
    void list();

    const Document& m_document;
    const Preview& m_preview;
};

} // namespace lanesmith
