#pragma once

#include "app/document/notices.h"
#include "app/editor/preview.h"
#include "app/scenarios/sentence_list.h"

namespace lanesmith {

/// Places spawn points, props and prop slots on the selected chunk, and describes them and the project's
/// library.
class SpawnTools : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scenario desk has the tools")
    /// Whether the panel is on show. Only then does the playfield mark the spawns, and take a tool's clicks.
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY changed)
    Q_PROPERTY(Tool tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(lanesmith::SentenceList* sentences READ sentences CONSTANT)

public:
    enum class Tool { Select, Point, Slot, Prop };
    Q_ENUM(Tool)

    SpawnTools(Document& document, const Preview& preview, Notices& notices);

    [[nodiscard]] bool isShown() const { return m_shown; }
    void setShown(bool shown);
    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    [[nodiscard]] SentenceList* sentences() { return &m_sentences; }
    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] const Preview& preview() const { return m_preview; }

    /// What the tool would place at `x` on a lane as it is at the playhead. Nothing if it cannot go there.
    [[nodiscard]] std::optional<Extent> footprintAt(int lane, Distance x) const;
    /// Places the tool's point, prop or slot there, or removes the one that is.
    void toggleAt(int lane, Distance x);

signals:
    void changed();

private:
    /// The column, or the tile of the log there, with the place where it is.
    [[nodiscard]] std::optional<std::pair<int, Distance>> tileAt(int lane, Distance x) const;
    /// Gives `draft` an item table if the project has none.
    [[nodiscard]] SpawnPoint newPoint(int tile, Patch& draft) const;
    /// What the tool for props or for slots would place.
    [[nodiscard]] PropSlot newSlot(int column) const;
    [[nodiscard]] std::string brushTable() const;
    void describe(Prose& prose, Patch& draft);
    void describeBrush(Prose& prose);
    [[nodiscard]] Phrase knownProps();
    [[nodiscard]] Phrase additionsTo(Lane& lane, Patch& draft) const;

    Document& m_document;
    const Preview& m_preview;
    Notices& m_notices;
    bool m_shown = false;
    Tool m_tool = Tool::Select;
    SpawnPoint m_point;
    PropSlot m_prop{.prop = "lamp"};
    int m_slotSize = 2;
    SentenceList m_sentences;
};

} // namespace lanesmith
