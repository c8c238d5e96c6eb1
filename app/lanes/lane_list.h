#pragma once

#include "app/common/row_model.h"
#include "app/editor/preview.h"

#include <QColor>
#include <QPoint>

namespace lanesmith {

struct LaneRow {
    Q_GADGET
    Q_PROPERTY(int lane MEMBER lane)
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QColor ground MEMBER ground)
    Q_PROPERTY(QColor ink MEMBER ink)
    Q_PROPERTY(bool selected MEMBER selected)
    Q_PROPERTY(QStringList tiles MEMBER tiles)
    Q_PROPERTY(QStringList rolledTiles MEMBER rolledTiles)
    Q_PROPERTY(QStringList layers MEMBER layers)
    Q_PROPERTY(bool leftward MEMBER leftward)
    Q_PROPERTY(bool bears MEMBER bears)
    Q_PROPERTY(int burst MEMBER burst)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(bool rolled MEMBER rolled)
    Q_PROPERTY(QString error MEMBER error)

public:
    int lane = 0;
    QString kind;
    QString label;
    QColor ground;
    QColor ink;
    bool selected = false;
    QStringList tiles;       ///< The icon on each tile, if any. Empty for a moving lane.
    QStringList rolledTiles; ///< The same, with what this seed adds.
    QStringList layers;      ///< The icon of each that the tiles do not show.
    bool leftward = false;
    bool bears = false;
    int burst = 0;
    QString summary;
    bool rolled = false;
    QString error;

    bool operator==(const LaneRow&) const = default;
};

/// Where new lanes go: beyond the selected ones, or at the far end.
[[nodiscard]] inline int placeAfter(const LaneSet& selected, const Chunk& chunk) {
    return selected.empty() ? chunk.laneCount() : *selected.rbegin() + 1;
}

/// The selected chunk's lanes, the furthest first, and the edits that rearrange and paint them.
class LaneList : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the lane list")
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY selectionChanged)
    /// The row of the lane that was picked last, or -1.
    Q_PROPERTY(int currentRow READ currentRow NOTIFY selectionChanged)
    /// Whether any lane has a name or a layer to show before its tiles. All then leave room, and line up.
    Q_PROPERTY(bool named MEMBER m_named NOTIFY selectionChanged)
    Q_PROPERTY(bool canAdd READ canAdd NOTIFY selectionChanged)
    /// Whether painting on grass puts down rocks rather than trees.
    Q_PROPERTY(bool paintsRocks MEMBER m_paintsRocks NOTIFY brushChanged)
    Q_PROPERTY(QStringList kinds READ kinds CONSTANT)
    /// Those that have a button and a key of their own.
    Q_PROPERTY(QStringList firstKinds READ firstKinds CONSTANT)

public:
    LaneList(Document& document, Preview& preview);

    [[nodiscard]] bool hasSelection() const { return !selected().empty(); }
    [[nodiscard]] int currentRow() const;
    [[nodiscard]] bool canAdd() const;
    [[nodiscard]] static QStringList kinds();
    [[nodiscard]] static QStringList firstKinds() { return kinds().first(static_cast<int>(LaneKind::Belt)); }
    Q_INVOKABLE static QString labelOf(const QString& kind);
    Q_INVOKABLE static QColor inkOf(const QString& kind);

    /// A click: Control toggles the lane, Shift extends to it, and a lane of -1 clears the selection.
    Q_INVOKABLE void pick(int lane, int modifiers);
    /// Like `pick`, but a lane that is already selected keeps its company, ready to be dragged.
    Q_INVOKABLE void grab(int lane, int modifiers);
    Q_INVOKABLE void pickNext(int step, int modifiers);
    Q_INVOKABLE void pickAll();

    Q_INVOKABLE void add(const QString& kind);
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void setKind(const QString& kind);
    /// Moves the selected lanes to lie just before `lane`, which may be one past the last.
    Q_INVOKABLE void moveBefore(int lane);
    Q_INVOKABLE void moveBy(int step);

    /// For the keyboard: paints or erases the watched column of the lane that was picked last.
    Q_INVOKABLE void toggleTile();
    /// It paints the selected layer, if that stands, or else trees, rocks and pads.
    /// A stroke that starts on what the brush would paint erases instead.
    Q_INVOKABLE void startStroke(int lane, int column, bool erase);
    Q_INVOKABLE void strokeTo(int lane, int column);

signals:
    void selectionChanged();
    void brushChanged();

private:
    [[nodiscard]] const Chunk& chunk() const { return m_document.chunk(); }
    [[nodiscard]] const LaneSet& selected() const { return m_document.selection().lanes; }
    [[nodiscard]] int currentLane() const;
    [[nodiscard]] LaneRow describe(int index) const;
    [[nodiscard]] int paintedLayerOf(int lane) const;
    void insert(const QString& label, std::vector<Lane> lanes);
    void moveTo(int first);
    void list();

    Document& m_document;
    Preview& m_preview;
    int m_anchor = 0; ///< Where a range starts.
    int m_current = 0;
    bool m_named = false;
    bool m_paintsRocks = false;
    bool m_erasing = false;
    QPoint m_strokeEnd; ///< Column and lane.
};

} // namespace lanesmith
