#include "core/edit/rule_edits.h"

#include "core/edit/lane_edits.h"

namespace lanesmith {
namespace {

bool keepsLanesInStep(const LaneRule& rule) {
    return std::ranges::any_of(rule.assignments, [](const Assignment& assignment) {
        return (assignment.field == Field::Offset || assignment.field == Field::Counter) &&
               (assignment.pattern == Pattern::Shared || assignment.pattern == Pattern::Stepped);
    });
}

/// Lanes that are to stay in step cannot each keep a spacing of their own.
void forgetSpacing(Lane& lane) {
    if (!lane.isPattern()) {
        for (const Field field : {Field::Interval, Field::Gap, Field::Period}) {
            lane.settings[field] = {};
        }
    }
}

} // namespace

RulesApplied withRulesApplied(Chunk chunk, std::span<const LaneRule> rules, const LaneSet& lanes, Seed seed) {
    RuleReach reach{.lanes = {}, .overrideFixed = true};
    for (const int index : lanes) {
        reach.lanes.set(index);
    }
    RuledLanes ruled;
    std::optional<RuleTrouble> trouble = applyRules(rules, chunk, seed, ruled, reach);
    if (std::ranges::any_of(rules, keepsLanesInStep)) {
        for (const int index : lanes) {
            if (ruled[index].front() != static_cast<const Fields&>(chunk.lanes[index])) {
                forgetSpacing(chunk.lanes[index]);
            }
        }
        trouble = applyRules(rules, chunk, seed, ruled, reach);
    }
    for (const int index : lanes) {
        const std::span<const Fields> layers = ruled[index];
        Lane& lane = chunk.lanes[index];
        lane = withKind(std::move(lane), layers.front().preset->kind);
        for (int layer = 0; layer < lane.layerCount(); ++layer) {
            for (const FieldSpec& spec : fieldsOf(layers[layer])) {
                lane = withSetting(std::move(lane), {layer}, spec.field, layers[layer].settings[spec.field]);
            }
        }
    }
    return {std::move(chunk), trouble};
}

} // namespace lanesmith
