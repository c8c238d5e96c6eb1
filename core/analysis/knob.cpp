#include "core/analysis/knob.h"

#include "core/edit/lane_edits.h"
#include "core/world/faults.h"

namespace lanesmith {
namespace {

Setting scaledSetting(const Part& part, const FieldSpec& spec, std::int64_t rolled,
                      std::int64_t thousandths) {
    const auto scaled = [&](std::int64_t value) {
        const std::int64_t grain = inThousandths(spec.unit) ? 10 : 1;
        return std::clamp(value * thousandths / 1000 / grain * grain, std::min(spec.useful.min, value),
                          std::max(spec.useful.max, value));
    };
    const Setting setting = part.effective(spec);
    if (setting.mode != Setting::Mode::Ranged) {
        return Setting::fixed(scaled(rolled));
    }
    // A range that keeps its width gives every seed the same roll, only shifted.
    const std::int64_t least = scaled(setting.range.min);
    return Setting::ranged(least, least + setting.range.max - setting.range.min);
}

} // namespace

std::vector<Field> tunableFields(const Fields& part) {
    std::vector<Field> fields;
    for (const Field field : {Field::Speed, Field::Interval, Field::Period, Field::Gap, Field::Offset,
                              Field::Counter, Field::PulsePeriod, Field::PulseOn, Field::PulseOffset}) {
        if (findField(part, field) != nullptr) {
            fields.push_back(field);
        }
    }
    return fields;
}

std::vector<Knob> knobsOf(const Chunk& chunk, const std::set<LaneField>& locks) {
    std::vector<Knob> knobs;
    std::map<Field, Knob> together;
    for (int lane = 0; lane < chunk.laneCount(); ++lane) {
        chunk.lanes[lane].forEachPart([&](PartIndex at) {
            for (const Field field : tunableFields(chunk.lanes[lane].part(at))) {
                if (const LaneField place{lane, field, at}; !locks.contains(place)) {
                    knobs.push_back({{place}});
                    together[field].places.push_back(place);
                }
            }
        });
    }
    for (const auto& [field, knob] : together) {
        if (knob.places.size() > 1 && !knob.shiftsPhase()) {
            knobs.push_back(knob);
        }
    }
    return knobs;
}

std::optional<Chunk> turned(Chunk chunk, const Knob& knob, std::int64_t thousandths, Seed seed) {
    for (const auto& [index, field, at] : knob.places) {
        Lane& lane = chunk.lanes[index];
        Part& part = lane.part(at);
        const LaneValues values = valuesOf(lane, at, seed);
        const std::int64_t period =
            isOfPulse(field) ? values[Field::PulsePeriod] : periodOf(*part.preset, values).count();
        part = withSetting(part, field,
                           knob.shiftsPhase()
                               ? Setting::fixed(floorMod(values[field] - period * thousandths / 1000, period))
                               : scaledSetting(part, *findField(part, field), values[field], thousandths));
        if (faultOf(lane, chunk.width())) {
            return std::nullopt;
        }
    }
    return chunk;
}

} // namespace lanesmith
