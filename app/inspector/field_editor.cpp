#include "app/inspector/field_editor.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/edit/lane_edits.h"

namespace lanesmith {

FieldEditor::FieldEditor(Field field, Document& document, Preview& preview, QObject* parent)
    : QObject(parent), m_field(field), m_document(document), m_preview(preview) {}

void FieldEditor::refresh() {
    const LaneSet& selected = m_document.selection().lanes;
    const std::vector<Lane>& lanes = m_document.chunk().lanes;
    const int first = *selected.begin();
    const RolledLane& rolled = m_preview.terrain()[first];

    m_kind = rolled.kind;
    m_spec = *findField(lanes[first], m_field);
    m_setting = lanes[first].settings[m_field];
    m_value = m_setting.mode == Setting::Mode::Fixed ? m_setting.range.min : rolled.values[m_field];
    m_mixed =
        std::ranges::any_of(selected, [&](int index) { return lanes[index].settings[m_field] != m_setting; });

    m_valuesDiffer = std::ranges::any_of(selected, [&](int index) {
        return m_preview.terrain()[index].values[m_field] != rolled.values[m_field];
    });

    m_error.clear();
    for (const int index : selected) {
        if (const Fault* fault = m_preview.faultOfLane(index); fault != nullptr && fault->field == m_field) {
            m_error = toQt(fault->cause);
        }
    }
    // A slider whose ends moved under the hand would run away from it.
    if (!m_document.inGesture()) {
        const Range useful = usefulRange(rolled);
        const Range held = mode() == Mode::Range ? m_setting.range : Range{m_value, m_value};
        m_slider = {m_spec.limits.clamp(std::min(useful.min, held.min)),
                    m_spec.limits.clamp(std::max(useful.max, held.max))};
    }
    emit changed();
}

Range FieldEditor::usefulRange(const RolledLane& lane) const {
    const std::int64_t period = lane.period.count();
    if (m_field == Field::WarnOff) {
        return {1, period};
    }
    return m_field == phaseFieldOf(m_kind) || m_field == Field::WarnOn ? Range{0, period - 1} : m_spec.useful;
}

QString FieldEditor::key() const {
    return toQt(m_spec.key);
}

QString FieldEditor::label() const {
    return toQt(m_spec.label);
}

QString FieldEditor::help() const {
    return toQt(m_spec.help);
}

QString FieldEditor::unit() const {
    return unitText(m_spec.unit);
}

FieldEditor::Mode FieldEditor::mode() const {
    if (!m_setting.hasNumbers()) {
        return Mode::Default;
    }
    return m_setting.mode == Setting::Mode::Fixed ? Mode::Fixed : Mode::Range;
}

QString FieldEditor::defaultLabel() const {
    if (m_spec.byDefault.isRolled()) {
        return tr("Rolled");
    }
    return m_spec.byDefault.mode == Setting::Mode::Auto ? tr("Auto") : tr("Default");
}

double FieldEditor::sliderStep() const {
    constexpr std::int64_t twentieth = 50;
    return static_cast<double>(inThousandths(m_spec.unit) ? std::max(m_spec.step, twentieth) : 1);
}

QString FieldEditor::caption() const {
    if (m_mixed) {
        return tr("The selected lanes differ");
    }
    if (m_valuesDiffer) {
        return tr("Each lane comes to a value of its own");
    }
    const Setting setting = mode() == Mode::Default ? m_spec.byDefault : m_setting;
    const QString amount = amountText(m_spec.unit, m_value);
    const QString range = tr("%1 to %2")
                              .arg(toQt(lanesmith::valueText(m_spec.unit, setting.range.min)),
                                   toQt(lanesmith::valueText(m_spec.unit, setting.range.max)));
    if (setting.isRolled() && m_kind == LaneKind::Police && m_field == Field::Speed) {
        return tr("Each car rolls its own, from %1").arg(range);
    }
    if (setting.isRolled()) {
        return tr("Seed %1 rolled %2").arg(m_preview.seedText(), amount);
    }
    if (setting.mode == Setting::Mode::Auto) {
        return tr("Auto comes to %1").arg(amount);
    }
    return m_spec.unit == Unit::Ticks ? secondsText(Tick(m_value)) : QString();
}

QString FieldEditor::textOf(std::int64_t value) const {
    return m_mixed ? QString() : toQt(lanesmith::valueText(m_spec.unit, value));
}

void FieldEditor::setMode(Mode mode) {
    m_document.finishTyping();
    if (mode == this->mode() && !m_mixed) {
        return;
    }
    write([&](std::int64_t rolled) {
        if (mode != Mode::Range) {
            return mode == Mode::Fixed ? Setting::fixed(rolled) : Setting();
        }
        if (this->mode() == Mode::Default && m_spec.byDefault.mode == Setting::Mode::Ranged) {
            return m_spec.byDefault;
        }
        const auto step = static_cast<std::int64_t>(sliderStep());
        const std::int64_t reach = std::max((m_slider.max - m_slider.min) / 10 / step * step, step);
        return Setting::ranged(m_slider.clamp(m_value - reach), m_slider.clamp(m_value + reach));
    });
}

void FieldEditor::set(Part part, double value) {
    const std::int64_t number = m_spec.limits.clamp(std::llround(value));
    const Range range = m_setting.range;
    write([&](std::int64_t) {
        if (part == Part::Value) {
            return Setting::fixed(number);
        }
        return part == Part::Low ? Setting::ranged(number, std::max(number, range.max))
                                 : Setting::ranged(std::min(number, range.min), number);
    });
}

QString FieldEditor::setText(Part part, const QString& text) {
    const TypedValue typed = readTyped(text, m_spec.unit, m_spec.limits, m_spec.step);
    if (typed.value) {
        set(part, static_cast<double>(*typed.value));
    }
    return typed.refusal;
}

void FieldEditor::write(const std::function<Setting(std::int64_t)>& settingFor) {
    m_document.editSelectedLanes(tr("Set %1").arg(label()), [&](Lane lane, int index) {
        return withSetting(std::move(lane), m_field, settingFor(m_preview.terrain()[index].values[m_field]));
    });
}

} // namespace lanesmith
