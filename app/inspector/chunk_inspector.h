#pragma once

#include "app/inspector/property_editor.h"

namespace lanesmith {

/// The selected chunk's own fields. Each function that takes text gives why not, if it cannot use it.
class ChunkInspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the inspector")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString tags READ tags NOTIFY changed)
    Q_PROPERTY(lanesmith::PropertyEditor* properties READ properties CONSTANT)
    Q_PROPERTY(int difficulty READ difficulty NOTIFY changed)
    /// Why the difficulty makes no difference to any run, or empty if it does.
    Q_PROPERTY(QString difficultyNote READ difficultyNote NOTIFY changed)
    Q_PROPERTY(bool canAddCurves READ canAddCurves NOTIFY changed)
    Q_PROPERTY(int width READ width NOTIFY changed)

public:
    explicit ChunkInspector(Document& document);

    [[nodiscard]] QString name() const;
    [[nodiscard]] QString tags() const;
    [[nodiscard]] PropertyEditor* properties() { return &m_properties; }
    [[nodiscard]] int difficulty() const { return m_document.chunk().difficulty(); }
    [[nodiscard]] QString difficultyNote() const;
    [[nodiscard]] bool canAddCurves() const;
    [[nodiscard]] int width() const { return m_document.chunk().width(); }

    /// With commas between them.
    Q_INVOKABLE void setTags(const QString& tags);
    Q_INVOKABLE void setDifficulty(int difficulty);
    Q_INVOKABLE QString setDifficultyText(const QString& text);
    /// To each scenario whose pool has this chunk and others of another difficulty.
    Q_INVOKABLE void addCurves();
    Q_INVOKABLE void setWidth(int width);
    Q_INVOKABLE QString setWidthText(const QString& text);

signals:
    void changed();

private:
    [[nodiscard]] bool draws(const Scenario& scenario) const;
    [[nodiscard]] bool wantsCurve(const Scenario& scenario) const;

    Document& m_document;
    PropertyEditor m_properties{m_document, PropertyEditor::Scope::Chunk};
};

} // namespace lanesmith
