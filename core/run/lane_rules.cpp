#include "core/run/lane_rules.h"

#include "core/run/chance.h"
#include "core/world/lane_values.h"

namespace lanesmith {
namespace {

/// The scenario's, and a stage's.
constexpr std::size_t mostRulesAtWork = std::size_t{2} * limits::maxRules;

/// One layer of one lane.
struct Target {
    int lane;
    int layer;
};

/// The layers that a rule sets on the lanes that it chose, as far as they have some field. Nearest first.
class TargetsWithField {
public:
    TargetsWithField(const LaneRule& rule, const LaneMask& chosen, const RuledLanes& lanes, Field field) {
        for (int lane = 0; lane < lanes.chunk().laneCount(); ++lane) {
            const std::optional<int> layer =
                chosen[lane] ? layerFor(rule, lanes.chunk().lanes[lane]) : std::nullopt;
            if (layer && findField(lanes[lane][*layer], field) != nullptr) {
                m_targets[m_count++] = {lane, *layer};
            }
        }
    }

    [[nodiscard]] std::span<const Target> all() const { return {m_targets.data(), m_count}; }

private:
    std::array<Target, limits::maxLanes> m_targets;
    std::size_t m_count = 0;
};

class RuleRunner {
public:
    RuleRunner(std::span<const LaneRule> rules, Seed seed, RuledLanes& lanes, const RuleReach& reach)
        : m_rules(rules.first(std::min<std::size_t>(rules.size(), mostRulesAtWork))), m_seed(seed),
          m_lanes(lanes), m_reach(reach) {}

    std::optional<RuleTrouble> run() {
        for (; m_rule < m_rules.size(); ++m_rule) {
            apply(m_rules[m_rule]);
        }
        return m_trouble;
    }

private:
    using Kind = RuleTrouble::Kind;
    using Targets = std::span<const Target>;

    void apply(const LaneRule& rule) {
        const LaneMask from = rule.among.empty() ? m_reach.lanes : choiceOf(ruleNamed(rule.among));
        const LaneMask& chosen = m_choices[m_rule] =
            chooseLanes(rule, m_lanes, from, Dice(m_seed).with(Purpose::Rule).with(m_rule));
        if (chosen.none()) {
            if (!rule.optional) {
                note(Kind::TooFewLanes);
            }
            return;
        }
        for (int lane = 0; rule.makePolice && lane < m_lanes.chunk().laneCount(); ++lane) {
            if (chosen[lane]) {
                makePolice({lane, 0});
            }
        }
        for (const Assignment& assignment : rule.assignments) {
            assign(assignment, TargetsWithField(rule, chosen, m_lanes, assignment.field).all());
        }
    }

    std::optional<std::size_t> ruleNamed(const std::string& name) {
        for (std::size_t rule = m_rule; rule-- > 0;) {
            if (m_rules[rule].name == name) {
                return rule;
            }
        }
        note(Kind::UnknownChoice);
        return std::nullopt;
    }

    [[nodiscard]] LaneMask choiceOf(std::optional<std::size_t> rule) const {
        return rule ? m_choices[*rule] : LaneMask();
    }

    /// A road's ranges would make poor police, so only its direction, its pulse and what the chunk fixes are
    /// kept.
    void makePolice(Target target) {
        Fields& road = fieldsAt(target);
        if (road.preset->kind != LaneKind::Road) {
            note(Kind::NotARoad);
            return;
        }
        Fields police{.preset = &presetOf(LaneKind::Police), .pulses = road.pulses};
        for (const FieldSpec& spec : fieldsOf(police)) {
            if (spec.field == Field::Direction || isOfPulse(spec.field) || isPinned(target, spec.field)) {
                police.settings[spec.field] = road.settings[spec.field];
            }
        }
        road = police;
    }

    void assign(const Assignment& assignment, Targets targets) {
        if (targets.empty()) {
            note(Kind::NoSuchField, assignment.field);
        } else if (assignment.pattern == Pattern::Each) {
            assignEach(assignment, targets);
        } else if (assignment.pattern == Pattern::Relative) {
            assignRelative(assignment, targets);
        } else if (assignment.pattern == Pattern::Alternating && assignment.field != Field::Direction) {
            assignEnds(assignment, targets);
        } else {
            assignSteps(assignment, targets);
        }
    }

    void assignEach(const Assignment& assignment, Targets targets) {
        for (const Target target : targets) {
            if (!fits(assignment, target)) {
                continue;
            }
            Fields& fields = fieldsAt(target);
            Setting& own = fields.settings[assignment.field];
            if (!isPinned(target, assignment.field)) {
                own = assignment.value;
                fields.wantsWholeTiles |=
                    m_rules[m_rule].wantsWholeTiles && assignment.field == Field::Length;
            } else if (assignment.value.hasNumbers() && !assignment.value.range.contains(own.range.min)) {
                note(Kind::Overruled, assignment.field);
            }
        }
    }

    void assignRelative(const Assignment& assignment, Targets targets) {
        const Field field = assignment.field;
        const auto shifted = [&](Target target) {
            return valueOf(target, field) + stepOf(assignment, target);
        };
        std::optional<std::int64_t> common;
        if (!assignment.to.empty()) {
            const std::optional<std::size_t> rule = ruleNamed(assignment.to);
            const TargetsWithField others(m_rules[rule.value_or(m_rule)], choiceOf(rule), m_lanes, field);
            if (others.all().empty()) {
                note(Kind::NoSuchField, field);
                return;
            }
            common = shifted(others.all().front());
        }
        for (const Target target : targets) {
            fix(target, field, common ? *common : shifted(target));
        }
    }

    void assignEnds(const Assignment& assignment, Targets targets) {
        if (!assignment.value.hasNumbers()) {
            note(Kind::BadValue, assignment.field);
            return;
        }
        for (std::size_t nth = 0; nth < targets.size(); ++nth) {
            fix(targets[nth], assignment.field,
                nth % 2 == 0 ? assignment.value.range.min : assignment.value.range.max);
        }
    }

    /// Shared values are steps of nothing, and alternating directions steps of one.
    void assignSteps(const Assignment& assignment, Targets targets) {
        if (!fits(assignment, targets.front())) {
            return;
        }
        const std::int64_t step = assignment.pattern == Pattern::Stepped
                                      ? stepOf(assignment, targets.front())
                                      : static_cast<int>(assignment.pattern == Pattern::Alternating);
        std::int64_t value = firstValue(assignment, targets, step);
        for (const Target target : targets) {
            fix(target, assignment.field, value);
            value += step;
        }
    }

    /// A pattern is built around a value that the chunk fixes, where the rule's own value allows that.
    [[nodiscard]] std::int64_t firstValue(const Assignment& assignment, Targets targets,
                                          std::int64_t step) const {
        const Field field = assignment.field;
        std::int64_t before = 0;
        for (const Target target : targets) {
            if (isPinned(target, field)) {
                const std::int64_t first = wrapped(target, field, valueOf(target, field) - before);
                if (!assignment.value.hasNumbers() || assignment.value.range.contains(first)) {
                    return first;
                }
            }
            before += step;
        }
        return valueOf(targets.front(), field, assignment.value);
    }

    void fix(Target target, Field field, std::int64_t value) {
        const FieldSpec& spec = *findField(fieldsAt(target), field);
        value = wrapped(target, field, value);
        if (isPinned(target, field)) {
            if (wrapped(target, field, valueOf(target, field)) != value) {
                note(Kind::Overruled, field);
            }
        } else if (spec.limits.contains(value) &&
                   (value % spec.step == 0 || !m_rules[m_rule].wantsWholeTiles)) {
            fieldsAt(target).settings[field] = Setting::fixed(value);
        } else {
            note(Kind::BadValue, field);
        }
    }

    bool fits(const Assignment& assignment, Target target) {
        const bool allowed = findField(fieldsAt(target), assignment.field)->allows(assignment.value.mode);
        if (!allowed) {
            note(Kind::BadValue, assignment.field);
        }
        return allowed;
    }

    [[nodiscard]] Fields& fieldsAt(Target target) const { return m_lanes[target.lane][target.layer]; }
    [[nodiscard]] const Lane& authored(Target target) const { return m_lanes.chunk().lanes[target.lane]; }

    [[nodiscard]] bool isPinned(Target target, Field field) const {
        return !m_reach.overrideFixed &&
               authored(target).layer(target.layer).settings[field].mode == Setting::Mode::Fixed;
    }

    /// What the field rolls as it is or, if one is given, with another setting.
    [[nodiscard]] std::int64_t valueOf(Target target, Field field, Setting setting = {}) const {
        Fields fields = fieldsAt(target);
        if (setting.mode != Setting::Mode::Unset) {
            fields.settings[field] = setting;
        }
        // Police would leave their speed to each car, and a pattern needs one for the lane.
        if (fields.preset->speedPerObject && field == Field::Speed) {
            fields.settings[field] = fields.effective(*findField(fields, field));
            fields.preset = &presetOf(LaneKind::Road);
        }
        return rollValues(fields, diceOf(authored(target), {target.layer}, m_seed))[field];
    }

    [[nodiscard]] std::int64_t wrapped(Target target, Field field, std::int64_t value) const {
        if (field == Field::Counter) {
            return floorMod(value, valueOf(target, Field::Period));
        }
        return field == Field::Direction ? floorMod(value, 2) : value;
    }

    /// The interval of a pulse is its period, and that of a pattern the mean spacing of its objects.
    [[nodiscard]] std::int64_t stepOf(const Assignment& assignment, Target target) const {
        if (!assignment.inIntervals || generalSpec(assignment.field).unit != Unit::Ticks) {
            return assignment.by;
        }
        const Fields& fields = fieldsAt(target);
        std::int64_t interval =
            valueOf(target, isOfPulse(assignment.field) ? Field::PulsePeriod : fields.preset->spacing);
        if (fields.isPattern() && !isOfPulse(assignment.field)) {
            interval = ceilDiv(interval, authored(target).layer(target.layer).objectCount());
        }
        return assignment.by * interval / 1000;
    }

    void note(Kind kind, Field field = Field::Direction) {
        const RuleTrouble trouble{kind, static_cast<int>(m_rule), field};
        if (!m_trouble || (trouble.isError() && !m_trouble->isError())) {
            m_trouble = trouble;
        }
    }

    std::span<const LaneRule> m_rules;
    Seed m_seed;
    RuledLanes& m_lanes;
    const RuleReach& m_reach;
    std::size_t m_rule = 0;
    std::array<LaneMask, mostRulesAtWork> m_choices;
    std::optional<RuleTrouble> m_trouble;
};

} // namespace

std::string RuleTrouble::cause() const {
    const std::string key(generalSpec(field).key);
    switch (kind) {
    case Kind::Overruled:
        return "the chunk fixes a lane's " + key + ", which breaks the pattern";
    case Kind::TooFewLanes:
        return "the chunk has too few lanes to choose from";
    case Kind::UnknownChoice:
        return "no earlier rule has the name that it refers to";
    case Kind::NotARoad:
        return "only a road can become a police lane";
    case Kind::NoSuchField:
        return "none of the chosen lanes has the field " + key;
    case Kind::BadValue:
        break;
    }
    return "it gives a lane's " + key + " a value that it cannot have";
}

std::optional<RuleTrouble> applyRules(std::span<const LaneRule> rules, const Chunk& chunk, Seed seed,
                                      RuledLanes& lanes, const RuleReach& reach) {
    lanes.reset(chunk);
    return RuleRunner(rules, seed, lanes, reach).run();
}

std::optional<Fault> faultFromRules(const RuledLanes& lanes) {
    for (int index = 0; index < lanes.chunk().laneCount(); ++index) {
        if (std::optional<Fault> fault =
                lanes.isChanged(index) ? faultOf(lanes.lane(index), lanes.chunk().width()) : std::nullopt) {
            fault->lane = index;
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace lanesmith
