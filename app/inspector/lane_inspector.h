#pragma once

#include "app/inspector/field_editor.h"
#include "app/inspector/part_editor.h"
#include "app/inspector/pattern_editor.h"
#include "app/inspector/property_editor.h"

#include <QQmlListProperty>

namespace lanesmith {

/// The fields that the selected part has on all the selected lanes.
class LaneInspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the inspector")
    Q_PROPERTY(QQmlListProperty<lanesmith::FieldEditor> fields READ fields NOTIFY fieldsChanged)
    Q_PROPERTY(QQmlListProperty<lanesmith::FieldEditor> pulseFields READ pulseFields NOTIFY fieldsChanged)
    Q_PROPERTY(lanesmith::PartEditor* part READ part CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// Empty if the selected lanes are of several kinds.
    Q_PROPERTY(QString kind READ kind NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    Q_PROPERTY(lanesmith::PatternEditor* pattern READ pattern CONSTANT)
    Q_PROPERTY(lanesmith::PropertyEditor* properties READ properties CONSTANT)

public:
    LaneInspector(Document& document, Preview& preview);

    [[nodiscard]] QQmlListProperty<FieldEditor> fields() { return {this, &m_shown}; }
    [[nodiscard]] QQmlListProperty<FieldEditor> pulseFields() { return {this, &m_shownOfPulse}; }
    [[nodiscard]] PartEditor* part() { return &m_part; }
    [[nodiscard]] FieldEditor& editorOf(Field field) const { return *m_editors[field]; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString kind() const;
    [[nodiscard]] QString note() const;
    [[nodiscard]] PatternEditor* pattern() { return &m_pattern; }
    [[nodiscard]] PropertyEditor* properties() { return &m_properties; }

signals:
    /// Only when the list itself is different, since the view then builds its rows anew.
    void fieldsChanged();
    void changed();

private:
    void refresh();

    Document& m_document;
    Preview& m_preview;
    PatternEditor m_pattern{m_document, m_preview};
    PartEditor m_part{m_document, m_preview};
    PropertyEditor m_properties{m_document, PropertyEditor::Scope::SelectedParts};
    PerField<FieldEditor*> m_editors;
    QList<FieldEditor*> m_shown;
    QList<FieldEditor*> m_shownOfPulse;
};

} // namespace lanesmith
