#pragma once

#include "app/common/row_model.h"
#include "app/editor/preview.h"

namespace lanesmith {

struct PatternRow {
    Q_GADGET
    Q_PROPERTY(QString phase MEMBER phase)
    Q_PROPERTY(QString length MEMBER length)
    Q_PROPERTY(bool special MEMBER special)

public:
    QString phase;
    QString length;
    bool special = false; ///< It has a name or a pulse of its own.

    bool operator==(const PatternRow&) const = default;
};

/// The objects of the selected layer, if it is a pattern. Functions that take text give why not.
class PatternEditor : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the inspector")
    /// Whether one lane is selected, and that layer of it comes in bursts or as a pattern.
    Q_PROPERTY(bool possible READ isPossible NOTIFY changed)
    Q_PROPERTY(bool full READ isFull NOTIFY changed)

public:
    PatternEditor(Document& document, const Preview& preview);

    [[nodiscard]] bool isPossible() const;
    [[nodiscard]] bool isFull() const { return rowCount() == limits::maxCycle; }

    /// Turns bursts into a pattern, or back.
    Q_INVOKABLE void setExplicit(bool placedByHand);
    Q_INVOKABLE void add();
    /// Selects it, for its ranges, its name and its pulse.
    Q_INVOKABLE void open(int index);
    Q_INVOKABLE void remove(int index);
    Q_INVOKABLE QString setPhase(int index, const QString& text);
    Q_INVOKABLE QString setLength(int index, const QString& text);

signals:
    void changed();

private:
    [[nodiscard]] int selectedLane() const { return *m_document.selection().lanes.begin(); }
    [[nodiscard]] const Layer& selectedLayer() const;
    [[nodiscard]] QString setField(int index, Field field, Range limits, const QString& text);
    void edit(const QString& label, const std::function<Layer(Layer, const RolledLayer&)>& change);
    void list();

    Document& m_document;
    const Preview& m_preview;
};

} // namespace lanesmith
