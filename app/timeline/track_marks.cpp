#include "app/timeline/track_marks.h"

#include "core/edit/timing_edits.h"

namespace lanesmith {

std::vector<Bar> barsOf(const Preview& preview, Row row, TickSpan visible) {
    const RolledLane& lane = preview.terrain()[row];
    const Distance x = columnCentre(preview.column());
    std::vector<Bar> bars;
    forEachPassing(lane, hasVehicles(lane.kind) ? bodyAt(x, preview.rules()) : pointAt(x), visible,
                   [&](const Mover& mover, TickSpan ticks) { bars.push_back({mover, ticks}); });
    return bars;
}

std::vector<Grip> gripsOf(const Preview& preview, const Lane& lane, Row row, TickSpan visible) {
    const RolledLane& rolled = preview.terrain()[row];
    std::vector<Grip> grips;
    forEachWarning(rolled, visible, [&](TickSpan spell) {
        grips.push_back({Grip::Kind::WarnOn, spell.begin});
        grips.push_back({Grip::Kind::WarnOff, spell.end});
    });
    for (const auto& [mover, ticks] : barsOf(preview, row, visible)) {
        if (lane.isPattern()) {
            grips.push_back({Grip::Kind::Length, ticks.end, mover});
        } else if (const std::optional<Field> field = spacingFieldOf(lane, rolled, mover.emitted)) {
            grips.push_back(
                {field == Field::Gap ? Grip::Kind::Gap : Grip::Kind::Interval, ticks.begin, mover});
        }
    }
    return grips;
}

} // namespace lanesmith
