#include "core/analysis/chunk_checks.h"
#include "core/edit/lane_edits.h"
#include "core/world/faults.h"

#include <utility>

namespace lanesmith {
namespace {

std::optional<Fix> fixOfFault(const CheckedChunk& checked, const Fault& fault) {
    Lane lane = checked.chunk.lanes[fault.lane];
    const int width = checked.chunk.width();
    if (const Lane within = fitted(lane, width);
        within != lane && faultOf(within, width) != faultOf(lane, width)) {
        return checked.fixLane("Remove what is off the field", fault.lane, within);
    }
    Part& part = lane.part(fault.part);
    if (std::exchange(part.wantsWholeTiles, false) && !faultOf(lane, width)) {
        return checked.fixLane("Raise the format to 2", fault.lane, lane);
    }
    if (!fault.field || findField(part, *fault.field) == nullptr) {
        return std::nullopt;
    }
    const FieldSpec& spec = *findField(part, *fault.field);
    const bool spacesObjects =
        spec.field == Field::Interval || spec.field == Field::Gap || spec.field == Field::Period;
    if (spacesObjects) {
        if (auto fix =
                checked.fixByRaising(fault.lane, fault.part, spec.field, [](const Lane&) { return true; })) {
            return fix;
        }
    }
    const bool ofLight = spec.field == Field::WarnOn || spec.field == Field::WarnOff;
    part = ofLight ? withSetting(withSetting(part, Field::WarnOn, {}), Field::WarnOff, {})
                   : withSetting(part, spec.field, {});
    if (fault.part.object >= 0 && !isOfPulse(spec.field)) {
        part.settings[spec.field] = Setting::fixed(spec.byDefault.range.min);
    }
    if (faultOf(lane, width)) {
        return std::nullopt;
    }
    return checked.fixLane("Use the default " + std::string(ofLight ? "light" : spec.key), fault.lane, lane);
}

} // namespace

/// Objects that overlap or tunnel, a light that is never lit, and values beyond their limits.
Problems checkFaults(const CheckedChunk& checked) {
    Problems problems;
    if (const std::optional<std::string> cause = startFaultOf(checked.chunk, checked.rules)) {
        problems.push_back(checked.problem("fault", Severity::Error, std::nullopt,
                                           "the player starts off the field: " + *cause));
    }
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
