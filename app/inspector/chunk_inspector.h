#pragma once

#include "app/document/document.h"

namespace lanesmith {

/// The selected chunk's own fields. Each function that takes text gives why not, if it cannot use it.
class ChunkInspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the inspector")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString tags READ tags NOTIFY changed)
    Q_PROPERTY(QString properties READ properties NOTIFY changed)
    Q_PROPERTY(int difficulty READ difficulty NOTIFY changed)
    Q_PROPERTY(int width READ width NOTIFY changed)

public:
    explicit ChunkInspector(Document& document);

    [[nodiscard]] QString name() const;
    [[nodiscard]] QString tags() const;
    [[nodiscard]] QString properties() const;
    [[nodiscard]] int difficulty() const { return m_document.chunk().difficulty(); }
    [[nodiscard]] int width() const { return m_document.chunk().width(); }

    /// With commas between them.
    Q_INVOKABLE void setTags(const QString& tags);
    Q_INVOKABLE QString setProperties(const QString& json);
    Q_INVOKABLE void setDifficulty(int difficulty);
    Q_INVOKABLE QString setDifficultyText(const QString& text);
    Q_INVOKABLE void setWidth(int width);
    Q_INVOKABLE QString setWidthText(const QString& text);

signals:
    void changed();

private:
    Document& m_document;
};

} // namespace lanesmith
