#pragma once

#include "app/common/row_model.h"
#include "app/editor/preview.h"

namespace lanesmith {

struct PatternRow {
    Q_GADGET
    Q_PROPERTY(QString phase MEMBER phase)
    Q_PROPERTY(QString length MEMBER length)

public:
    QString phase;
    QString length;

    bool operator==(const PatternRow&) const = default;
};

/// The vehicles or logs of the selected lane, if it is a pattern. Functions that take text give why not.
class PatternEditor : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the inspector")
    /// Whether one lane is selected, and it is a road or a river.
    Q_PROPERTY(bool possible READ isPossible NOTIFY changed)
    Q_PROPERTY(bool full READ isFull NOTIFY changed)

public:
    PatternEditor(Document& document, const Preview& preview);

    [[nodiscard]] bool isPossible() const;
    [[nodiscard]] bool isFull() const { return rowCount() == limits::maxCycle; }

    /// Turns bursts into a pattern, or back.
    Q_INVOKABLE void setExplicit(bool placedByHand);
    Q_INVOKABLE void add();
    Q_INVOKABLE void remove(int index);
    Q_INVOKABLE QString setPhase(int index, const QString& text);
    Q_INVOKABLE QString setLength(int index, const QString& text);

signals:
    void changed();

private:
    [[nodiscard]] int selectedLane() const { return *m_document.selection().lanes.begin(); }
    void edit(const QString& label, const std::function<Lane(Lane, const RolledLane&)>& change);
    void list();

    Document& m_document;
    const Preview& m_preview;
};

} // namespace lanesmith
