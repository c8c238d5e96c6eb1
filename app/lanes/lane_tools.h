#pragma once

#include "app/document/notices.h"
#include "app/editor/preview.h"

namespace lanesmith {

/// Edits of many lanes at once: the clipboard, mirroring and reversing, and the patterns of scenarios.
class LaneTools : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the tools")
    /// The standard scenarios, and then those of the project that have rules of their own.
    Q_PROPERTY(QStringList patterns READ patterns NOTIFY patternsChanged)

public:
    LaneTools(Document& document, const Preview& preview, Notices& notices);

    Q_INVOKABLE void copy();
    Q_INVOKABLE void cut();
    /// Beyond the selection, or at the far end.
    Q_INVOKABLE void paste();

    Q_INVOKABLE void mirror();
    Q_INVOKABLE void reverse();

    [[nodiscard]] QStringList patterns() const;
    /// To the selected lanes, or to all. The preview's seed decides what the rules roll.
    Q_INVOKABLE void applyPattern(int index);

signals:
    void patternsChanged();

private:
    struct NamedRules {
        QString name;
        std::vector<LaneRule> rules;

        bool operator==(const NamedRules&) const = default;
    };

    void listPatterns();

    Document& m_document;
    const Preview& m_preview;
    Notices& m_notices;
    std::vector<NamedRules> m_patterns;
};

} // namespace lanesmith
