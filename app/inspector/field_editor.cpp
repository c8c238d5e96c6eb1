#include "app/inspector/field_editor.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/edit/lane_edits.h"
#include "core/world/lane_values.h"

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
    const Fields& fields = design.part(part());
    const Setting& setting = fields.settings[m_field];
    // Things with a name are neither cars nor logs.
    return {design.thingOf(part()).empty() ? fields.preset->look : ObjectKind::Hazard,
            fields.preset->speedPerObject && m_field == Field::Speed, setting,
            findField(fields, m_field)->byDefault,
            setting.mode == Setting::Mode::Fixed ? setting.range.min
                                                 : valuesOf(design, part(), m_preview.seed())[m_field]};
}

void FieldEditor::refresh() {
    const LaneSet& selected = m_document.selection().lanes;
    const Chunk& chunk = m_document.chunk();
    m_spec = *findField(chunk.lanes[*selected.begin()].part(part()), m_field);
    m_shares.clear();
    m_error.clear();
    Range reach = usefulRange(*selected.begin());
    for (const int lane : selected) {
        const Share& share = m_shares.emplace_back(shareOf(chunk, lane));
        const FieldSpec& spec = *findField(chunk.lanes[lane].part(part()), m_field);
        m_spec.limits = {std::max(m_spec.limits.min, spec.limits.min),
                         std::min(m_spec.limits.max, spec.limits.max)};
        m_spec.step = std::max(m_spec.step, spec.step);

        const Range useful = usefulRange(lane);
        reach = {std::min({reach.min, useful.min, share.low()}),
                 std::max({reach.max, useful.max, share.high()})};
        if (const Fault* fault = m_preview.faultOfLane(lane);
            fault != nullptr && fault->field == m_field && fault->part == part()) {
            m_error = toQt(fault->cause);
        }
    }
    // A slider whose ends moved under the hand would run away from it.
    if (!m_document.inGesture()) {
        m_slider = {m_spec.limits.clamp(reach.min), m_spec.limits.clamp(reach.max)};
        m_stated = {m_shares.front().low(), m_shares.front().high()};
    }
    emit changed();
}

Range FieldEditor::usefulRange(int lane) const {
    const Lane& design = m_document.chunk().lanes[lane];
    const Fields& fields = design.part(part());
    const std::int64_t period = isOfPulse(m_field)
                                    ? valuesOf(design, part(), m_preview.seed())[Field::PulsePeriod]
                                    : m_preview.terrain()[lane].layer(part().layer).period.count();
    if (m_field == Field::WarnOff || m_field == Field::PulseOn) {
        return {1, period};
    }
    if (m_field == fields.preset->phase || m_field == Field::WarnOn || m_field == Field::PulseOffset) {
        return {0, period - 1};
    }
    return findField(fields, m_field)->useful;
}

QString FieldEditor::objectsNoun(bool several) const {
    const ObjectKind look = agreeOn(&Share::look) ? m_shares.front().look : ObjectKind::Hazard;
    if (look == ObjectKind::Log) {
        return several ? tr("logs") : tr("log");
    }
    if (look == ObjectKind::Car) {
        return several ? tr("cars") : tr("car");
    }
    return {};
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
    return m_field == Field::Cycle ? objectsNoun(true) : unitText(m_spec.unit);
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
    return static_cast<double>(inThousandths(m_spec.unit) ? std::max(m_spec.stepWithin(m_stated), twentieth)
                                                          : 1);
}

QString FieldEditor::numberText(std::int64_t number) const {
    return toQt(lanesmith::valueText(m_spec.unit, number));
}

QString FieldEditor::amount() const {
    const Share& share = m_shares.front();
    if (m_field != Field::Cycle) {
        return amountText(m_spec.unit, share.value);
    }
    return tr("%1 %2 in a burst").arg(share.value).arg(objectsNoun(share.value != 1)).simplified();
}

QString FieldEditor::rollCaption() const {
    const Share& share = m_shares.front();
    const bool perCar = agreeOn(&Share::perObject) && share.perObject;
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

Setting FieldEditor::Share::with(Part part, std::int64_t number) const {
    if (part == Part::Value) {
        return Setting::fixed(number);
    }
    return part == Part::Low ? Setting::ranged(number, std::max(number, high()))
                             : Setting::ranged(std::min(number, low()), number);
}

void FieldEditor::set(Part part, double value) {
    write([&](const Share& share) { return share.with(part, m_spec.limits.clamp(std::llround(value))); });
}

QString FieldEditor::setText(Part part, const QString& text) {
    const auto typedFor = [&](const Share& share) -> TypedSetting {
        if (part == Part::Value) {
            return readTypedSetting(text, m_spec, share.effective(), share.value);
        }
        const TypedValue end =
            readTyped(text, m_spec.unit, m_spec.limits, part == Part::Low ? share.low() : share.high());
        return {end.value ? std::optional(share.with(part, *end.value)) : std::nullopt, end.refusal};
    };
    for (const Share& share : m_shares) {
        if (const TypedSetting typed = typedFor(share); !typed.setting) {
            return typed.refusal;
        }
    }
    write([&](const Share& share) { return typedFor(share).setting.value_or(share.setting); });
    return {};
}

void FieldEditor::write(const std::function<Setting(const Share&)>& settingFor) {
    // Starting from before the drag means that an end which pushed a lane's other end gives it back.
    const Chunk& before = m_document.chunkBeforeGesture();
    m_document.editSelectedLanes(tr("Set %1").arg(label()), [&](Lane lane, int index) {
        return withSetting(std::move(lane), part(), m_field, settingFor(shareOf(before, index)));
    });
}

} // namespace lanesmith
