#include "app/inspector/field_editor.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/edit/lane_edits.h"

namespace lanesmith {

FieldEditor::FieldEditor(Field field, Document& document, Preview& preview, QObject* parent)
    : QObject(parent), m_field(field), m_document(document), m_preview(preview) {}

FieldEditor::Mode FieldEditor::Share::mode() const {
    if (!setting.hasNumbers()) {
        return Mode::Default;
    }
    return setting.mode == Setting::Mode::Fixed ? Mode::Fixed : Mode::Range;
}

FieldEditor::Share FieldEditor::shareOf(const Chunk& chunk, int lane) const {
    const Lane& design = chunk.lanes[lane];
    const Setting& setting = design.settings[m_field];
    return {design.kind, setting, findField(design, m_field)->byDefault,
            setting.mode == Setting::Mode::Fixed ? setting.range.min
                                                 : m_preview.terrain()[lane].values[m_field]};
}

void FieldEditor::refresh() {
    const LaneSet& selected = m_document.selection().lanes;
    const Chunk& chunk = m_document.chunk();
    m_spec = *findField(chunk.lanes[*selected.begin()], m_field);
    m_shares.clear();
    m_error.clear();
    Range reach = usefulRange(*selected.begin());
    for (const int lane : selected) {
        const Share& share = m_shares.emplace_back(shareOf(chunk, lane));
        const FieldSpec& spec = *findField(chunk.lanes[lane], m_field);
        m_spec.limits = {std::max(m_spec.limits.min, spec.limits.min),
                         std::min(m_spec.limits.max, spec.limits.max)};
        m_spec.step = std::max(m_spec.step, spec.step);

        const Range useful = usefulRange(lane);
        reach = {std::min({reach.min, useful.min, share.low()}),
                 std::max({reach.max, useful.max, share.high()})};
        if (const Fault* fault = m_preview.faultOfLane(lane); fault != nullptr && fault->field == m_field) {
            m_error = toQt(fault->cause);
        }
    }
    // A slider whose ends moved under the hand would run away from it.
    if (!m_document.inGesture()) {
        m_slider = {m_spec.limits.clamp(reach.min), m_spec.limits.clamp(reach.max)};
    }
    emit changed();
}

Range FieldEditor::usefulRange(int lane) const {
    const RolledLane& rolled = m_preview.terrain()[lane];
    const std::int64_t period = rolled.period.count();
    if (m_field == Field::WarnOff) {
        return {1, period};
    }
    if (m_field == phaseFieldOf(rolled.kind) || m_field == Field::WarnOn) {
        return {0, period - 1};
    }
    return findField(m_document.chunk().lanes[lane], m_field)->useful;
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
    if (m_field != Field::Cycle) {
        return unitText(m_spec.unit);
    }
    if (!agreeOn(&Share::kind)) {
        return {};
    }
    return m_shares.front().kind == LaneKind::River ? tr("logs") : tr("cars");
}

QString FieldEditor::defaultLabel() const {
    if (std::ranges::all_of(m_shares, &Setting::isRolled, &Share::byDefault)) {
        return tr("Rolled");
    }
    return agreeOn(&Share::byDefault) && m_spec.byDefault.mode == Setting::Mode::Auto ? tr("Auto")
                                                                                      : tr("Default");
}

double FieldEditor::low() const {
    return static_cast<double>(std::ranges::min(m_shares, {}, &Share::low).low());
}

double FieldEditor::high() const {
    return static_cast<double>(std::ranges::max(m_shares, {}, &Share::high).high());
}

double FieldEditor::sliderStep() const {
    constexpr std::int64_t twentieth = 50;
    return static_cast<double>(inThousandths(m_spec.unit) ? std::max(m_spec.step, twentieth) : 1);
}

QString FieldEditor::numberText(std::int64_t number) const {
    return toQt(lanesmith::valueText(m_spec.unit, number));
}

QString FieldEditor::amount() const {
    const Share& share = m_shares.front();
    if (m_field != Field::Cycle) {
        return amountText(m_spec.unit, share.value);
    }
    if (!agreeOn(&Share::kind)) {
        return tr("%1 in a burst").arg(share.value);
    }
    if (share.kind == LaneKind::River) {
        return share.value == 1 ? tr("1 log in a burst") : tr("%1 logs in a burst").arg(share.value);
    }
    return share.value == 1 ? tr("1 car in a burst") : tr("%1 cars in a burst").arg(share.value);
}

QString FieldEditor::rollCaption() const {
    const Share& share = m_shares.front();
    const bool perCar = agreeOn(&Share::kind) && share.kind == LaneKind::Police && m_field == Field::Speed;
    QString roll = tr("Seed %1 rolled %2").arg(m_preview.seedText(), amount());
    if (perCar) {
        roll = tr("Each car rolls its own");
    } else if (!agreeOn(&Share::value)) {
        roll = m_field == Field::Cycle ? tr("Each lane rolls its own burst") : tr("Each lane rolls its own");
    }
    // A range that the designer has set is on show already.
    if (isDirection() || mode() == Mode::Range) {
        return roll;
    }
    const Range range = share.byDefault.hasNumbers() ? share.byDefault.range : m_slider;
    return tr("%1, from %2 to %3").arg(roll, numberText(range.min), numberText(range.max));
}

QString FieldEditor::caption() const {
    if (!agreeOn(&Share::effective)) {
        return m_field == Field::Cycle ? tr("The lanes differ in how many come in a burst")
                                       : tr("The selected lanes differ");
    }
    const Share& share = m_shares.front();
    if (share.effective().isRolled()) {
        return rollCaption();
    }
    if (share.effective().mode == Setting::Mode::Auto) {
        return agreeOn(&Share::value) ? tr("Auto comes to %1").arg(amount())
                                      : tr("Each lane comes to a value of its own");
    }
    if (m_field == Field::Cycle) {
        return amount();
    }
    return m_spec.unit == Unit::Ticks ? secondsText(Tick(share.value)) : QString();
}

void FieldEditor::setMode(Mode mode) {
    m_document.finishTyping();
    // One value opens into a range, so that both handles show. Values that differ would open unseen.
    const auto step = static_cast<std::int64_t>(sliderStep());
    const std::int64_t reach = !isMixed() && agreeOn(&Share::value)
                                   ? std::max((m_slider.max - m_slider.min) / 10 / step * step, step)
                                   : 0;
    write([&](const Share& share) {
        if (share.mode() == mode) {
            return share.setting;
        }
        if (mode != Mode::Range) {
            return mode == Mode::Fixed ? Setting::fixed(share.value) : Setting();
        }
        if (share.effective().mode == Setting::Mode::Ranged) {
            return share.effective();
        }
        return Setting::ranged(std::min(m_slider.clamp(share.value - reach), share.value),
                               std::max(m_slider.clamp(share.value + reach), share.value));
    });
}

void FieldEditor::set(Part part, double value) {
    const std::int64_t number = m_spec.limits.clamp(std::llround(value));
    write([&](const Share& share) {
        if (part == Part::Value) {
            return Setting::fixed(number);
        }
        return part == Part::Low ? Setting::ranged(number, std::max(number, share.high()))
                                 : Setting::ranged(std::min(number, share.low()), number);
    });
}

QString FieldEditor::setText(Part part, const QString& text) {
    const TypedValue typed = readTyped(text, m_spec.unit, m_spec.limits, m_spec.step);
    if (typed.value) {
        set(part, static_cast<double>(*typed.value));
    }
    return typed.refusal;
}

void FieldEditor::write(const std::function<Setting(const Share&)>& settingFor) {
    // Starting from before the drag means that an end which pushed a lane's other end gives it back.
    const Chunk& before = m_document.chunkBeforeGesture();
    m_document.editSelectedLanes(tr("Set %1").arg(label()), [&](Lane lane, int index) {
        return withSetting(std::move(lane), m_field, settingFor(shareOf(before, index)));
    });
}

} // namespace lanesmith
