#include "app/timeline/track_drag.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/edit/lane_edits.h"
#include "core/edit/pattern_edits.h"
#include "core/edit/timing_edits.h"

namespace lanesmith {
namespace {

constexpr double reachInPixels = 5;

Tick apart(Tick one, Tick other) {
    return std::max(one - other, other - one);
}

Field fieldOf(Grip::Kind kind) {
    constexpr std::array fields{Field::Interval, Field::Gap, Field::WarnOn, Field::WarnOff, Field::Length};
    return fields[static_cast<std::size_t>(kind)];
}

} // namespace

TrackDrag::TrackDrag(Document& document, const Timeline& timeline)
    : m_document(document), m_timeline(timeline) {}

std::optional<TrackDrag::Target> TrackDrag::targetAt(int lane, double x) const {
    const Preview& preview = m_timeline.preview();
    if (!preview.showsChunk() || !isMoving(preview.terrain()[lane].kind)) {
        return std::nullopt;
    }
    for (const Grip& grip : m_timeline.gripsOn(lane)) {
        if (std::abs(m_timeline.xOf(grip.at) - x) <= reachInPixels) {
            return Target{.lane = lane, .edge = grip.at, .grip = grip};
        }
    }
    const Tick tick = m_timeline.tickAt(x);
    const std::vector<Bar> bars = barsOf(preview, lane, m_timeline.visible());
    const auto nearest = std::ranges::min_element(bars, {}, [&](const Bar& bar) {
        return apart(tick, std::clamp(tick, bar.ticks.begin, bar.ticks.end));
    });
    if (nearest == bars.end()) {
        return Target{.lane = lane, .edge = tick};
    }
    const bool onObject = m_timeline.isInHand(lane) && m_document.chunk().lanes[lane].isPattern() &&
                          nearest->ticks.contains(tick);
    return Target{.lane = lane,
                  .edge = nearest->ticks.begin,
                  .object = onObject ? std::optional(nearest->mover) : std::nullopt};
}

void TrackDrag::aim(int lane, double x) {
    m_target = targetAt(lane, x);
    m_readout = hint();
    m_snapX = -1;
    emit changed();
}

int TrackDrag::cursor() const {
    if (!m_target) {
        return Qt::ArrowCursor;
    }
    return m_target->grip ? Qt::SplitHCursor : Qt::OpenHandCursor;
}

QString TrackDrag::hint() const {
    if (m_target && m_target->grip) {
        return toQt(generalSpec(fieldOf(m_target->grip->kind)).label);
    }
    return m_target && m_target->object ? tr("Drag to move, double-click to remove") : QString();
}

Tick TrackDrag::snapped(Tick edge) {
    const Tick reach(std::llround(reachInPixels * m_timeline.ticksPerPixel()));
    const Preview& preview = m_timeline.preview();
    std::optional<Tick> best;
    const auto consider = [&](Tick tick) {
        if (apart(tick, edge) <= (best ? apart(*best, edge) : reach)) {
            best = tick;
        }
    };
    for (int lane = 0; lane < m_document.chunk().laneCount(); ++lane) {
        if (!m_document.selection().lanes.contains(lane)) {
            for (const Bar& bar : barsOf(preview, lane, {edge - reach - oneTick, edge + reach + oneTick})) {
                consider(bar.ticks.begin);
                consider(bar.ticks.end);
            }
        }
    }
    const Tick grid = m_timeline.gridStep();
    const Tick result = best.value_or(edge + grid / 2 - floorMod(edge + grid / 2, grid));
    m_snapX = m_timeline.xOf(result);
    return result;
}

void TrackDrag::dragBy(double pixels, int modifiers) {
    if (!m_target || !m_document.inGesture()) {
        return;
    }
    Tick edge = m_target->edge + Tick(std::llround(pixels * m_timeline.ticksPerPixel()));
    m_snapX = -1;
    if (m_snaps != ((modifiers & Qt::AltModifier) != 0)) {
        edge = snapped(edge);
    }

    // Starting afresh from before the drag means that rounding never adds up.
    const Chunk before = m_document.chunkBeforeGesture();
    const auto rolledOf = [&](int lane) {
        return rollLane(before.lanes[lane], before.width(), m_timeline.preview().seed());
    };
    Chunk edited = before;
    for (const int lane : m_document.selection().lanes) {
        edited.lanes[lane] = pulled(before.lanes[lane], rolledOf(lane), edge - m_target->edge);
    }
    m_document.editChunk(tr("Drag on Timeline"), std::move(edited));
    m_readout = valueUnderHand(before.lanes[m_target->lane], rolledOf(m_target->lane));
    emit changed();
}

Lane TrackDrag::pulled(const Lane& lane, const RolledLane& rolled, Tick delay) const {
    const auto indexOf = [&](const Mover& mover) {
        return objectEmittedAt(lane, rolled, mover.emitted).value_or(-1);
    };
    if (const std::optional<Mover>& object = m_target->object) {
        return withObjectMoved(lane, rolled, indexOf(*object), object->emitted + delay);
    }
    if (!m_target->grip) {
        return delayed(lane, rolled, delay);
    }
    const Mover& mover = m_target->grip->mover;
    switch (const Field field = fieldOf(m_target->grip->kind)) {
    case Field::Length:
        return withObjectResized(lane, indexOf(mover), mover.length + mover.speed * delay);
    case Field::WarnOn:
    case Field::WarnOff:
        return withWarningEndDelayed(lane, rolled, field, delay);
    default:
        return withSpacingStretched(lane, rolled, mover.emitted, delay);
    }
}

QString TrackDrag::valueUnderHand(const Lane& before, const RolledLane& rolledBefore) const {
    const auto text = [](std::string_view label, Unit unit, std::int64_t value) {
        return toQt(label) + ' ' + amountText(unit, value);
    };
    const Field field = m_target->grip ? fieldOf(m_target->grip->kind) : phaseFieldOf(before.kind);
    if (m_target->object || field == Field::Length) {
        const Tick emitted = (m_target->grip ? m_target->grip->mover : *m_target->object).emitted;
        const Emission& object = m_document.chunk()
                                     .lanes[m_target->lane]
                                     .pattern[objectEmittedAt(before, rolledBefore, emitted).value_or(0)];
        return m_target->grip ? text(generalSpec(field).label, Unit::Tiles, inMilliTiles(object.length))
                              : amountText(Unit::Ticks, object.phase.count());
    }
    const FieldSpec& spec = generalSpec(field);
    return text(spec.label, spec.unit, m_timeline.preview().terrain()[m_target->lane].values[field]);
}

void TrackDrag::toggleObject(int lane, double x) {
    const std::optional<Target> target = targetAt(lane, x);
    if (!target || target->grip || !m_timeline.isInHand(lane) ||
        !m_document.chunk().lanes[lane].isPattern()) {
        return;
    }
    const RolledLane rolled = m_timeline.preview().terrain()[lane];
    m_document.editSelectedLanes(target->object ? tr("Remove Object") : tr("Add Object"), [&](Lane edited,
                                                                                              int) {
        if (target->object) {
            return withoutObject(edited,
                                 objectEmittedAt(edited, rolled, target->object->emitted).value_or(-1));
        }
        // The middle of its bar is to be under the pointer.
        const Mover model{Tick(0), rolled.slowest, edited.pattern[edited.pattern.size() - 1].length};
        const TickSpan over = ticksOver(rolled, model, pointAt(columnCentre(m_timeline.preview().column())));
        return withObjectAdded(edited, rolled, m_timeline.tickAt(x) - over.begin - over.size() / 2,
                               model.length);
    });
    aim(lane, x);
}

} // namespace lanesmith
