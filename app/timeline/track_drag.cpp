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

} // namespace

TrackDrag::TrackDrag(Document& document, const Timeline& timeline)
    : m_document(document), m_timeline(timeline) {}

std::optional<TrackDrag::Target> TrackDrag::targetAt(int lane, int strip, double x) const {
    const Preview& preview = m_timeline.preview();
    if (!preview.showsChunk() || !preview.terrain().rows().contains(lane)) {
        return std::nullopt;
    }
    const std::vector<Strip>& strips = m_timeline.stripsOn(lane);
    const Tick tick = m_timeline.tickAt(x);
    Target target{.lane = lane,
                  .strip = strips[std::clamp<std::ptrdiff_t>(strip, 0, std::ssize(strips) - 1)],
                  .edge = tick};
    target.isTimed =
        target.strip.showsPulse || preview.terrain()[lane].layer(target.strip.part.layer).moves();
    for (const Grip& grip : m_timeline.gripsOn(lane, target.strip)) {
        if (std::abs(m_timeline.xOf(grip.at) - x) <= reachInPixels) {
            target.edge = grip.at;
            target.grip = grip;
            return target;
        }
    }

    const std::vector<Bar> bars = barsOf(preview, lane, target.strip, m_timeline.visible());
    const auto nearest = std::ranges::min_element(bars, {}, [&](const Bar& bar) {
        return apart(tick, std::clamp(tick, bar.ticks.begin, bar.ticks.end));
    });
    if (nearest != bars.end() && nearest->ticks != always) {
        target.edge = nearest->ticks.begin;
        if (m_timeline.isInHand(lane) && nearest->shape.object >= 0 && nearest->ticks.contains(tick)) {
            target.object = *nearest;
        }
    }
    return target;
}

void TrackDrag::selectPart() {
    if (m_target && m_timeline.isInHand(m_target->lane)) {
        m_document.selectPart(m_target->strip.part);
    }
}

void TrackDrag::aim(int lane, int strip, double x) {
    m_target = targetAt(lane, strip, x);
    m_readout = hint();
    m_snapX = -1;
    emit changed();
}

int TrackDrag::cursor() const {
    if (!m_target || !m_target->isTimed) {
        return Qt::ArrowCursor;
    }
    return m_target->grip ? Qt::SplitHCursor : Qt::OpenHandCursor;
}

QString TrackDrag::hint() const {
    if (m_target && m_target->grip) {
        return toQt(generalSpec(m_target->grip->field).label);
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
        for (const Strip& strip : m_timeline.stripsOn(lane)) {
            // A pulse snaps to the objects of its own lane too.
            const bool stays = !m_document.selection().lanes.contains(lane) ||
                               (m_timeline.isInHand(lane) && strip.showsPulse != m_target->strip.showsPulse);
            for (const Bar& bar :
                 stays ? barsOf(preview, lane, strip, {edge - reach - oneTick, edge + reach + oneTick})
                       : std::vector<Bar>()) {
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
    if (!m_target || !m_target->isTimed || !m_document.inGesture()) {
        return;
    }
    Tick edge = m_target->edge + Tick(std::llround(pixels * m_timeline.ticksPerPixel()));
    m_snapX = -1;
    if (m_snaps != ((modifiers & Qt::AltModifier) != 0)) {
        edge = snapped(edge);
    }

    // Starting afresh from before the drag means that rounding never adds up.
    Chunk edited = m_document.chunkBeforeGesture();
    const Tick delay = edge - m_target->edge;
    for (const int index : m_document.selection().lanes) {
        Lane& lane = edited.lanes[index];
        lane = m_timeline.isInHand(m_target->lane)
                   ? pulled(lane, delay)
                   : delayed(lane, edited.width(), m_timeline.preview().seed(), delay);
    }
    m_document.editChunk(tr("Drag on Timeline"), std::move(edited));
    m_readout = valueUnderHand();
    emit changed();
}

Field TrackDrag::pulledField() const {
    if (m_target->grip) {
        return m_target->grip->field;
    }
    if (m_target->object) {
        return Field::Phase;
    }
    return m_target->strip.showsPulse
               ? Field::PulseOffset
               : m_document.chunk().lanes[m_target->lane].part(m_target->strip.part).preset->phase;
}

Lane TrackDrag::pulled(Lane lane, Tick delay) const {
    const RolledLane whole = rollLane(lane, m_document.chunk().width(), m_timeline.preview().seed());
    const Strip& strip = m_target->strip;
    const Bar bar = m_target->grip ? m_target->grip->bar : m_target->object.value_or(Bar());
    const Field field = pulledField();
    if (strip.showsPulse) {
        lane.part(strip.part) =
            withPulseEdgeDelayed(lane.part(strip.part), pulseOn(strip, whole), field, bar.ticks.begin, delay);
        return lane;
    }
    // A rider goes where its mount goes.
    const int index = lane.layer(strip.part.layer).preset->motion == Motion::Rides ? 0 : strip.part.layer;
    Layer& layer = lane.layer(index);
    const RolledLayer& rolled = whole.layer(index);
    if (field == Field::Phase) {
        layer = withObjectMoved(layer, rolled, bar.shape.object, bar.emitted + delay);
    } else if (field == Field::Length) {
        layer = withObjectResized(layer, bar.shape.object, bar.shape.length + bar.speed * delay);
    } else if (field == Field::WarnOn || field == Field::WarnOff) {
        layer = withWarningEndDelayed(layer, rolled, field, delay);
    } else {
        layer = m_target->grip ? withSpacingStretched(layer, rolled, bar.emitted, delay)
                               : delayed(layer, rolled, delay);
    }
    return lane;
}

QString TrackDrag::valueUnderHand() const {
    const Lane& lane = m_document.chunk().lanes[m_target->lane];
    PartIndex at = m_target->strip.part;
    if (!m_target->strip.showsPulse) {
        at.object = (m_target->grip ? m_target->grip->bar : m_target->object.value_or(Bar())).shape.object;
    }
    const FieldSpec* spec = findField(lane.part(at), pulledField());
    return spec == nullptr
               ? QString()
               : toQt(spec->label) + ' ' +
                     amountText(spec->unit, valuesOf(lane, at, m_timeline.preview().seed())[spec->field]);
}

void TrackDrag::toggleObject(int lane, int strip, double x) {
    const std::optional<Target> target = targetAt(lane, strip, x);
    if (!target || target->grip || target->strip.showsPulse || !m_timeline.isInHand(lane)) {
        return;
    }
    const int index = target->strip.part.layer;
    const RolledLayer rolled = m_timeline.preview().terrain()[lane].layer(index);
    m_document.editSelectedLanes(target->object ? tr("Remove Object") : tr("Add Object"), [&](Lane edited,
                                                                                              int) {
        Layer& layer = edited.layer(index);
        if (target->object) {
            layer = withoutObject(layer, target->object->shape.object);
        } else if (layer.isPattern()) {
            // The middle of its bar is to be under the pointer.
            const Distance length = milliTiles(layer.objects.back().settings[Field::Length].range.min);
            const TickSpan over = flightOver(rolled, rolled.slowest, {{}, length},
                                             pointAt(columnCentre(m_timeline.preview().column())));
            layer =
                withObjectAdded(layer, rolled, m_timeline.tickAt(x) - over.begin - over.size() / 2, length);
        }
        return edited;
    });
    aim(lane, strip, x);
}

} // namespace lanesmith
