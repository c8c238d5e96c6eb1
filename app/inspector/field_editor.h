#pragma once

#include "app/editor/preview.h"

namespace lanesmith {

/// One field of the selected part of the selected lanes, as the inspector shows and sets it. Numbers are in
/// the field's own units.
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
    /// The selected lanes differ. A text is then empty, unless it is the same for all.
    Q_PROPERTY(bool mixed READ isMixed NOTIFY changed)
    /// They differ even in their mode, and `mode` is that of the nearest.
    Q_PROPERTY(bool modesDiffer READ modesDiffer NOTIFY changed)
    Q_PROPERTY(double value READ value NOTIFY changed)
    /// `low` and `high` take in the ranges of all the selected lanes.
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
    [[nodiscard]] Mode mode() const { return m_shares.front().mode(); }
    [[nodiscard]] QString defaultLabel() const;
    [[nodiscard]] bool isMixed() const { return !agreeOn(&Share::setting); }
    [[nodiscard]] bool modesDiffer() const { return !agreeOn(&Share::mode); }
    [[nodiscard]] double value() const { return static_cast<double>(m_shares.front().value); }
    [[nodiscard]] double low() const;
    [[nodiscard]] double high() const;
    [[nodiscard]] QString valueText() const { return textOf(&Share::value); }
    [[nodiscard]] QString lowText() const { return textOf(&Share::low); }
    [[nodiscard]] QString highText() const { return textOf(&Share::high); }
    [[nodiscard]] double sliderFrom() const { return static_cast<double>(m_slider.min); }
    [[nodiscard]] double sliderTo() const { return static_cast<double>(m_slider.max); }
    [[nodiscard]] double sliderStep() const;
    [[nodiscard]] QString caption() const;
    [[nodiscard]] QString error() const { return m_error; }

    /// Each lane keeps what it has: `Fixed` pins it to its own roll, and `Range` starts from its own value.
    Q_INVOKABLE void setMode(lanesmith::FieldEditor::Mode mode);
    /// Setting one end of a range leaves each lane its own other end.
    Q_INVOKABLE void set(lanesmith::FieldEditor::Part part, double value);
    /// A change such as "*1.2" starts from each lane's own value. Gives why not, if any lane cannot take it.
    Q_INVOKABLE QString setText(lanesmith::FieldEditor::Part part, const QString& text);

signals:
    void changed();

private:
    /// The field as one of the selected lanes has it.
    struct Share {
        ObjectKind look = ObjectKind::Car;
        bool perObject = false;
        Setting setting;
        Setting byDefault;
        std::int64_t value = 0; ///< What it comes to with this seed.

        [[nodiscard]] Mode mode() const;
        [[nodiscard]] Setting with(Part part, std::int64_t number) const;
        [[nodiscard]] Setting effective() const { return setting.hasNumbers() ? setting : byDefault; }
        [[nodiscard]] std::int64_t low() const {
            return effective().hasNumbers() ? effective().range.min : value;
        }
        [[nodiscard]] std::int64_t high() const {
            return effective().hasNumbers() ? effective().range.max : value;
        }
    };

    [[nodiscard]] bool agreeOn(auto aspect) const {
        return std::ranges::adjacent_find(m_shares, std::not_equal_to(), aspect) == m_shares.end();
    }
    [[nodiscard]] QString textOf(auto number) const {
        return agreeOn(number) ? numberText(std::invoke(number, m_shares.front())) : QString();
    }
    [[nodiscard]] QString numberText(std::int64_t number) const;
    [[nodiscard]] Share shareOf(const Chunk& chunk, int lane) const;
    [[nodiscard]] PartIndex part() const { return m_document.selection().part; }
    [[nodiscard]] QString objectsNoun(bool several) const;
    [[nodiscard]] Range usefulRange(int lane) const;
    [[nodiscard]] QString amount() const;
    [[nodiscard]] QString rollCaption() const;
    void write(const std::function<Setting(const Share&)>& settingFor);

    Field m_field;
    Document& m_document;
    Preview& m_preview;
    FieldSpec m_spec{}; ///< Allows only what all the selected lanes allow.
    std::vector<Share> m_shares{1};
    Range m_slider;
    Range m_stated; ///< As a drag began. Whole logs slide by whole tiles.
    QString m_error;
};

} // namespace lanesmith
