#include "core/model/rule_field.h"

namespace lanesmith {
namespace {

template <Distance Rules::* Member>
constexpr RuleField distanceRule(std::string_view key, std::string_view label, Range limits) {
    return {key,
            label,
            Unit::Tiles,
            limits,
            [](const Rules& rules) { return (rules.*Member).count() / milliTiles(1).count(); },
            [](Rules& rules, std::int64_t value) { rules.*Member = milliTiles(value); }};
}

constexpr std::array allRuleFields{
    distanceRule<&Rules::playerWidth>("player_width", "Player width", {1, 3000}),
    RuleField{"hop_cooldown", "Hop cooldown", Unit::Ticks, Range{1, 3000},
              [](const Rules& rules) { return rules.hopCooldown.count(); },
              [](Rules& rules, std::int64_t value) { rules.hopCooldown = Tick(value); }},
    distanceRule<&Rules::scrollStart>("scroll_start", "Scroll line starts behind", {0, 256'000}),
    distanceRule<&Rules::scrollMaxLead>("scroll_max_lead", "Scroll line at most behind", {0, 256'000}),
    RuleField{"min_window_ms", "Minimum window", Unit::Milliseconds, Range{0, 1000},
              [](const Rules& rules) { return rules.minWindowMs; },
              [](Rules& rules, std::int64_t value) { rules.minWindowMs = value; }},
    distanceRule<&Rules::viewDepth>("view_depth", "View depth", {4000, 256'000}),
    distanceRule<&Rules::viewSide>("view_side", "View past each side", {0, 64'000}),
};

} // namespace

std::span<const RuleField> ruleFields() {
    return allRuleFields;
}

} // namespace lanesmith
