#include "core/analysis/chunk_checks.h"
#include "core/edit/lane_edits.h"
#include "core/world/faults.h"

namespace lanesmith {
namespace {

std::optional<Fix> fixOfFault(const CheckedChunk& checked, const Fault& fault) {
    Lane lane = checked.chunk.lanes[fault.lane];
    const int width = checked.chunk.width();
    if (!isMoving(lane.kind)) {
        for (Columns* columns : {&lane.blocked, &lane.rocks, &lane.pads}) {
            *columns = *columns & Columns::upTo(width);
        }
        return checked.fixLane("Remove what is off the field", fault.lane, lane);
    }

    if (!fault.field || findField(lane, *fault.field) == nullptr) {
        return std::nullopt;
    }
    const FieldSpec& spec = *findField(lane, *fault.field);
    const bool spacesObjects =
        spec.field == Field::Interval || spec.field == Field::Gap || spec.field == Field::Period;
    if (spacesObjects) {
        if (auto fix = checked.fixByRaising(fault.lane, spec.field, [](const Lane&) { return true; })) {
            return fix;
        }
    }

    const bool ofLight = spec.field == Field::WarnOn || spec.field == Field::WarnOff;
    lane = ofLight ? withSetting(withSetting(lane, Field::WarnOn, {}), Field::WarnOff, {})
                   : withSetting(lane, spec.field, {});
    if (faultOf(lane, width)) {
        return std::nullopt;
    }
    return checked.fixLane("Use the default " + std::string(ofLight ? "light" : spec.key), fault.lane, lane);
}

} // namespace

/// Objects that overlap or tunnel, a light that is never lit, and values beyond their limits.
Problems checkFaults(const CheckedChunk& checked) {
    Problems problems;
    for (const Fault& fault : faultsOf(checked.chunk)) {
        const Lane& lane = checked.chunk.lanes[fault.lane];
        const bool neverLit =
            fault.field == Field::WarnOn &&
            !faultOf(withSetting(lane, Field::WarnOn, Setting::fixed(0)), checked.chunk.width());
        problems.push_back(checked.problem(
            "fault", Severity::Error, fault.lane,
            (neverLit ? "trains come without warning: the light is never lit, since " : "") + fault.cause));
        problems.back().fix = fixOfFault(checked, fault);
    }
    return problems;
}

} // namespace lanesmith
