#pragma once

#include "app/common/row_model.h"
#include "app/editor/preview.h"
#include "app/timeline/track_marks.h"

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
    Q_PROPERTY(QStringList strips MEMBER strips)

public:
    int lane = 0;
    QString kind;
    QString label;
    QColor ink;
    QString arrow; ///< An icon; empty for a lane on which nothing moves.
    bool selected = false;
    QStringList strips; ///< What each strip under the first is of.

    bool operator==(const TrackRow&) const = default;
};

/// The heading of each of the timeline's tracks, the furthest first.
class TrackList : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The timeline has the tracks")
    /// Of all tracks, not counting the first of each.
    Q_PROPERTY(int extraStrips READ extraStrips NOTIFY laidOut)

public:
    TrackList(const Document& document, const Preview& preview);

    /// The row must be one of the terrain's.
    [[nodiscard]] const std::vector<Strip>& stripsOn(Row row) const { return m_strips[indexOf(row)]; }
    /// How many extra strips the tracks before this one in the list have.
    Q_INVOKABLE int extraStripsBefore(int index) const {
        return m_extraBefore[std::clamp(index, 0, rowCount())];
    }
    [[nodiscard]] int extraStrips() const { return m_extraBefore.back(); }
    [[nodiscard]] int indexOf(Row row) const { return static_cast<int>(m_topRow - row); }

signals:
    void laidOut();

private:
    void list();

    const Document& m_document;
    const Preview& m_preview;
    Row m_topRow = 0;
    std::vector<std::vector<Strip>> m_strips;
    std::vector<int> m_extraBefore{0};
};

} // namespace lanesmith
