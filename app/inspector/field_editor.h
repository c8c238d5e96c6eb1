#pragma once

#include "app/editor/preview.h"

namespace lanesmith {

/// One field of the selected lanes, as the inspector shows and sets it. Numbers are in the field's own units.
class FieldEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector has the fields")
    Q_PROPERTY(QString key READ key NOTIFY changed)
    Q_PROPERTY(QString label READ label NOTIFY changed)
    Q_PROPERTY(QString help READ help NOTIFY changed)
    Q_PROPERTY(QString unit READ unit NOTIFY changed)
    Q_PROPERTY(bool isDirection READ isDirection CONSTANT)
    Q_PROPERTY(Mode mode READ mode NOTIFY changed)
    /// What to call `Mode::Default`: rolled, auto, or just the default.
    Q_PROPERTY(QString defaultLabel READ defaultLabel NOTIFY changed)
    /// The selected lanes differ; the rest describes the nearest of them.
    Q_PROPERTY(bool mixed READ isMixed NOTIFY changed)
    Q_PROPERTY(double value READ value NOTIFY changed)
    Q_PROPERTY(double low READ low NOTIFY changed)
    Q_PROPERTY(double high READ high NOTIFY changed)
    Q_PROPERTY(QString valueText READ valueText NOTIFY changed)
    Q_PROPERTY(QString lowText READ lowText NOTIFY changed)
    Q_PROPERTY(QString highText READ highText NOTIFY changed)
    Q_PROPERTY(double sliderFrom READ sliderFrom NOTIFY changed)
    Q_PROPERTY(double sliderTo READ sliderTo NOTIFY changed)
    Q_PROPERTY(double sliderStep READ sliderStep NOTIFY changed)
    /// What the seed rolled, what "auto" comes to, or the ticks in seconds.
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)

public:
    enum class Mode { Fixed, Range, Default };
    Q_ENUM(Mode)
    enum class Part { Value, Low, High };
    Q_ENUM(Part)

    FieldEditor(Field field, Document& document, Preview& preview, QObject* parent);

    /// Call when the selected lanes all have the field, whenever they may have changed.
    void refresh();

    [[nodiscard]] Field field() const { return m_field; }
    [[nodiscard]] Range sliderRange() const { return m_slider; }

    [[nodiscard]] QString key() const;
    [[nodiscard]] QString label() const;
    [[nodiscard]] QString help() const;
    [[nodiscard]] QString unit() const;
    [[nodiscard]] bool isDirection() const { return m_field == Field::Direction; }
    [[nodiscard]] Mode mode() const;
    [[nodiscard]] QString defaultLabel() const;
    [[nodiscard]] bool isMixed() const { return m_mixed; }
    [[nodiscard]] double value() const { return static_cast<double>(m_value); }
    [[nodiscard]] double low() const { return static_cast<double>(m_setting.range.min); }
    [[nodiscard]] double high() const { return static_cast<double>(m_setting.range.max); }
    [[nodiscard]] QString valueText() const { return m_valuesDiffer ? QString() : textOf(m_value); }
    [[nodiscard]] QString lowText() const { return textOf(m_setting.range.min); }
    [[nodiscard]] QString highText() const { return textOf(m_setting.range.max); }
    [[nodiscard]] double sliderFrom() const { return static_cast<double>(m_slider.min); }
    [[nodiscard]] double sliderTo() const { return static_cast<double>(m_slider.max); }
    [[nodiscard]] double sliderStep() const;
    [[nodiscard]] QString caption() const;
    [[nodiscard]] QString error() const { return m_error; }

    /// `Fixed` pins each lane to what it has rolled, so that nothing moves.
    Q_INVOKABLE void setMode(lanesmith::FieldEditor::Mode mode);
    Q_INVOKABLE void set(lanesmith::FieldEditor::Part part, double value);
    /// Gives why not, if the text is no value for this field.
    Q_INVOKABLE QString setText(lanesmith::FieldEditor::Part part, const QString& text);

signals:
    void changed();

private:
    [[nodiscard]] QString textOf(std::int64_t value) const;
    [[nodiscard]] Range usefulRange(const RolledLane& lane) const;
    void write(const std::function<Setting(std::int64_t rolled)>& settingFor);

    Field m_field;
    Document& m_document;
    Preview& m_preview;
    FieldSpec m_spec{};
    LaneKind m_kind = LaneKind::Road;
    Setting m_setting;
    std::int64_t m_value = 0;
    bool m_mixed = false;
    bool m_valuesDiffer = false; ///< As they may where the settings are alike, by rolls or by "auto".
    Range m_slider;
    QString m_error;
};

} // namespace lanesmith
