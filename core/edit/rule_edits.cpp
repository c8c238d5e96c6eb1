#include "core/edit/rule_edits.h"

#include "core/edit/lane_edits.h"

namespace lanesmith {

RulesApplied withRulesApplied(Chunk chunk, std::span<const LaneRule> rules, const LaneSet& lanes, Seed seed) {
    RuleReach reach{.lanes = {}, .overrideFixed = true};
    for (const int index : lanes) {
        reach.lanes.set(index);
    }
    std::vector<LaneDesign> designs;
    const std::optional<RuleTrouble> trouble = applyRules(rules, chunk, seed, designs, reach);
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
