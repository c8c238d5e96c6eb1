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
    std::vector<LaneDesign> designs;
    std::optional<RuleTrouble> trouble = applyRules(rules, chunk, seed, designs, reach);
    if (std::ranges::any_of(rules, keepsLanesInStep)) {
        for (const int index : lanes) {
            if (designs[index] != chunk.lanes[index]) {
                forgetSpacing(chunk.lanes[index]);
            }
        }
        trouble = applyRules(rules, chunk, seed, designs, reach);
    }
    for (const int index : lanes) {
        Lane& lane = chunk.lanes[index];
        lane = withKind(std::move(lane), designs[index].kind);
        for (const FieldSpec& spec : fieldsOf(lane)) {
            lane = withSetting(std::move(lane), spec.field, designs[index].settings[spec.field]);
        }
    }
    return {std::move(chunk), trouble};
}

} // namespace lanesmith
