#pragma once

#include "app/common/row_model.h"
#include "app/editor/preview.h"

namespace lanesmith {

struct StripRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString details MEMBER details)

public:
    QString title;
    QString details;

    bool operator==(const StripRow&) const = default;
};

/// The chunks that the preview has placed for this seed, the first first. The preview looks at the current
/// one.
class RunStrip : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scenario desk has the strip")
    /// -1 if there is no chunk.
    Q_PROPERTY(int current READ current NOTIFY currentChanged)
    Q_PROPERTY(bool hasMore READ hasMore NOTIFY currentChanged)

public:
    RunStrip(Document& document, Preview& preview);

    [[nodiscard]] int current() const { return std::min(m_current, rowCount() - 1); }
    /// Has the preview place more chunks if it takes that.
    Q_INVOKABLE void goTo(int index);
    [[nodiscard]] bool hasMore() const;

    /// Adds a chunk that always rolls as the current copy did, and selects it.
    Q_INVOKABLE void freeze();
    Q_INVOKABLE void openChunk();

signals:
    void currentChanged();

private:
    [[nodiscard]] std::span<const PlacedChunk> copies() const;
    void decorate(Overlay& overlay) const;
    void list();

    Document& m_document;
    Preview& m_preview;
    std::string m_scenario;
    int m_current = 0;
};

} // namespace lanesmith
