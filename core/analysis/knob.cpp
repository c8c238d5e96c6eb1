#include "core/analysis/knob.h"

#include "core/edit/lane_edits.h"
#include "core/world/faults.h"

namespace lanesmith {
namespace {

Setting scaledSetting(const Lane& lane, const FieldSpec& spec, std::int64_t rolled,
                      std::int64_t thousandths) {
    const auto scaled = [&](std::int64_t value) {
        const std::int64_t grain = inThousandths(spec.unit) ? 10 : 1;
        return std::clamp(value * thousandths / 1000 / grain * grain, std::min(spec.useful.min, value),
                          std::max(spec.useful.max, value));
    };
    const Setting setting = lane.effective(spec);
    if (setting.mode != Setting::Mode::Ranged) {
        return Setting::fixed(scaled(rolled));
    }
    // A range that keeps its width gives every seed the same roll, only shifted.
    const std::int64_t least = scaled(setting.range.min);
    return Setting::ranged(least, least + setting.range.max - setting.range.min);
}

} // namespace

std::vector<Field> tunableFields(const LaneDesign& lane) {
    std::vector<Field> fields;
    for (const Field field :
         {Field::Speed, Field::Interval, Field::Period, Field::Gap, phaseFieldOf(lane.kind)}) {
        if (findField(lane, field) != nullptr) {
            fields.push_back(field);
        }
    }
    return fields;
}

std::vector<Knob> knobsOf(const Chunk& chunk, const std::set<LaneField>& locks) {
    std::vector<Knob> knobs;
    std::map<Field, std::vector<int>> together;
    for (int lane = 0; lane < chunk.laneCount(); ++lane) {
        for (const Field field : tunableFields(chunk.lanes[lane])) {
            if (!locks.contains({lane, field})) {
                knobs.push_back({field, {lane}});
                together[field].push_back(lane);
            }
        }
    }
    for (const auto& [field, lanes] : together) {
        if (const Knob knob{field, lanes}; lanes.size() > 1 && !knob.shiftsPhase()) {
            knobs.push_back(knob);
        }
    }
    return knobs;
}

std::optional<Chunk> turned(Chunk chunk, const Knob& knob, std::int64_t thousandths, Seed seed) {
    for (const int index : knob.lanes) {
        Lane& lane = chunk.lanes[index];
        const RolledLane rolled = rollLane(lane, chunk.width(), seed);
        lane = knob.shiftsPhase() ? delayed(lane, rolled, rolled.period * thousandths / 1000)
                                  : withSetting(lane, knob.field,
                                                scaledSetting(lane, *findField(lane, knob.field),
                                                              rolled.values[knob.field], thousandths));
        if (faultOf(lane, chunk.width())) {
            return std::nullopt;
        }
    }
    return chunk;
}

} // namespace lanesmith
