#include "core/run/lane_rules.h"

#include "core/run/chance.h"
#include "core/world/lane_values.h"

namespace lanesmith {
namespace {

/// The lanes of a mask that have some field, nearest first.
class LanesWithField {
public:
    LanesWithField(const LaneMask& mask, std::span<const LaneDesign> lanes, Field field) {
        for (std::size_t index = 0; index < lanes.size(); ++index) {
            if (mask[index] && findField(lanes[index], field) != nullptr) {
                m_indices[m_count++] = index;
            }
        }
    }

    [[nodiscard]] std::span<const std::size_t> indices() const { return {m_indices.data(), m_count}; }

private:
    std::array<std::size_t, limits::maxLanes> m_indices;
    std::size_t m_count = 0;
};

class RuleRunner {
public:
    RuleRunner(std::span<const LaneRule> rules, const Chunk& chunk, Seed seed, std::span<LaneDesign> lanes,
               const RuleReach& reach)
        : m_rules(rules.first(std::min<std::size_t>(rules.size(), limits::maxRules))), m_chunk(chunk),
          m_seed(seed), m_lanes(lanes), m_reach(reach) {}

    std::optional<RuleTrouble> run() {
        for (; m_rule < m_rules.size(); ++m_rule) {
            apply(m_rules[m_rule]);
        }
        return m_trouble;
    }

private:
    using Kind = RuleTrouble::Kind;
    using Indices = std::span<const std::size_t>;

    void apply(const LaneRule& rule) {
        const LaneMask from = rule.among.empty() ? m_reach.lanes : choiceNamed(rule.among);
        const LaneMask& chosen = m_choices[m_rule] =
            chooseLanes(rule, m_lanes, from, Dice(m_seed).with(Purpose::Rule).with(m_rule));
        if (chosen.none()) {
            if (!rule.optional) {
                note(Kind::TooFewLanes);
            }
            return;
        }
        for (std::size_t index = 0; rule.makePolice && index < m_lanes.size(); ++index) {
            if (chosen[index]) {
                makePolice(index);
            }
        }
        for (const Assignment& assignment : rule.assignments) {
            assign(assignment, LanesWithField(chosen, m_lanes, assignment.field).indices());
        }
    }

    LaneMask choiceNamed(const std::string& name) {
        for (std::size_t rule = m_rule; rule-- > 0;) {
            if (m_rules[rule].name == name) {
                return m_choices[rule];
            }
        }
        note(Kind::UnknownChoice);
        return {};
    }

    /// A road's ranges would make poor police, so only its direction and what the chunk fixes are kept.
    void makePolice(std::size_t index) {
        LaneDesign& lane = m_lanes[index];
        if (lane.kind != LaneKind::Road) {
            note(Kind::NotARoad);
            return;
        }
        LaneDesign police{.kind = LaneKind::Police, .key = lane.key};
        for (const FieldSpec& spec : fieldsOf(police.kind)) {
            if (spec.field == Field::Direction || isPinned(index, spec.field)) {
                police.settings[spec.field] = lane.settings[spec.field];
            }
        }
        lane = police;
    }

    void assign(const Assignment& assignment, Indices lanes) {
        if (lanes.empty()) {
            note(Kind::NoSuchField, assignment.field);
        } else if (assignment.pattern == Pattern::Each) {
            assignEach(assignment, lanes);
        } else if (assignment.pattern == Pattern::Relative) {
            assignRelative(assignment, lanes);
        } else if (assignment.pattern == Pattern::Alternating && assignment.field != Field::Direction) {
            assignEnds(assignment, lanes);
        } else {
            assignSteps(assignment, lanes);
        }
    }

    void assignEach(const Assignment& assignment, Indices lanes) {
        for (const std::size_t index : lanes) {
            if (!fits(assignment, index)) {
                continue;
            }
            Setting& own = m_lanes[index].settings[assignment.field];
            if (!isPinned(index, assignment.field)) {
                own = assignment.value;
            } else if (assignment.value.hasNumbers() && !assignment.value.range.contains(own.range.min)) {
                note(Kind::Overruled, assignment.field);
            }
        }
    }

    void assignRelative(const Assignment& assignment, Indices lanes) {
        const Field field = assignment.field;
        const auto shifted = [&](std::size_t index) {
            return valueOf(m_lanes[index], field) + stepOf(assignment, index);
        };
        std::optional<std::int64_t> common;
        if (!assignment.to.empty()) {
            const LanesWithField others(choiceNamed(assignment.to), m_lanes, field);
            if (others.indices().empty()) {
                note(Kind::NoSuchField, field);
                return;
            }
            common = shifted(others.indices().front());
        }
        for (const std::size_t index : lanes) {
            fix(index, field, common ? *common : shifted(index));
        }
    }

    void assignEnds(const Assignment& assignment, Indices lanes) {
        if (!assignment.value.hasNumbers()) {
            note(Kind::BadValue, assignment.field);
            return;
        }
        for (std::size_t nth = 0; nth < lanes.size(); ++nth) {
            fix(lanes[nth], assignment.field,
                nth % 2 == 0 ? assignment.value.range.min : assignment.value.range.max);
        }
    }

    /// Shared values are steps of nothing, and alternating directions steps of one.
    void assignSteps(const Assignment& assignment, Indices lanes) {
        if (!fits(assignment, lanes.front())) {
            return;
        }
        const std::int64_t step = assignment.pattern == Pattern::Stepped
                                      ? stepOf(assignment, lanes.front())
                                      : static_cast<int>(assignment.pattern == Pattern::Alternating);
        std::int64_t value = firstValue(assignment, lanes, step);
        for (const std::size_t index : lanes) {
            fix(index, assignment.field, value);
            value += step;
        }
    }

    /// A pattern is built around a value that the chunk fixes, where the rule's own value allows that.
    [[nodiscard]] std::int64_t firstValue(const Assignment& assignment, Indices lanes,
                                          std::int64_t step) const {
        const Field field = assignment.field;
        std::int64_t before = 0;
        for (const std::size_t index : lanes) {
            if (isPinned(index, field)) {
                const std::int64_t first = wrapped(index, field, valueOf(m_lanes[index], field) - before);
                if (!assignment.value.hasNumbers() || assignment.value.range.contains(first)) {
                    return first;
                }
            }
            before += step;
        }
        LaneDesign first = m_lanes[lanes.front()];
        if (assignment.value.mode != Setting::Mode::Unset) {
            first.settings[field] = assignment.value;
        }
        return valueOf(first, field);
    }

    void fix(std::size_t index, Field field, std::int64_t value) {
        LaneDesign& lane = m_lanes[index];
        const FieldSpec& spec = *findField(lane, field);
        value = wrapped(index, field, value);
        if (isPinned(index, field)) {
            if (wrapped(index, field, valueOf(lane, field)) != value) {
                note(Kind::Overruled, field);
            }
        } else if (spec.limits.contains(value) && value % spec.step == 0) {
            lane.settings[field] = Setting::fixed(value);
        } else {
            note(Kind::BadValue, field);
        }
    }

    bool fits(const Assignment& assignment, std::size_t index) {
        const bool allowed = findField(m_lanes[index], assignment.field)->allows(assignment.value.mode);
        if (!allowed) {
            note(Kind::BadValue, assignment.field);
        }
        return allowed;
    }

    [[nodiscard]] bool isPinned(std::size_t index, Field field) const {
        return !m_reach.overrideFixed && m_chunk.lanes[index].settings[field].mode == Setting::Mode::Fixed;
    }

    [[nodiscard]] std::int64_t valueOf(LaneDesign lane, Field field) const {
        // Police would leave their speed to each car, and a pattern needs one for the lane.
        if (lane.kind == LaneKind::Police && field == Field::Speed) {
            lane.settings[field] = lane.effective(*findField(lane.kind, field));
            lane.kind = LaneKind::Road;
        }
        return rollValues(lane, m_seed)[field];
    }

    [[nodiscard]] std::int64_t wrapped(std::size_t index, Field field, std::int64_t value) const {
        if (field == Field::Counter) {
            return floorMod(value, valueOf(m_lanes[index], Field::Period));
        }
        return field == Field::Direction ? floorMod(value, 2) : value;
    }

    [[nodiscard]] std::int64_t stepOf(const Assignment& assignment, std::size_t index) const {
        if (!assignment.inIntervals || generalSpec(assignment.field).unit != Unit::Ticks) {
            return assignment.by;
        }
        const LaneDesign& lane = m_lanes[index];
        return assignment.by * valueOf(lane, lane.kind == LaneKind::Rail ? Field::Period : Field::Interval) /
               1000;
    }

    void note(Kind kind, Field field = Field::Direction) {
        const RuleTrouble trouble{kind, static_cast<int>(m_rule), field};
        if (!m_trouble || (trouble.isError() && !m_trouble->isError())) {
            m_trouble = trouble;
        }
    }

    std::span<const LaneRule> m_rules;
    const Chunk& m_chunk;
    Seed m_seed;
    std::span<LaneDesign> m_lanes;
    const RuleReach& m_reach;
    std::size_t m_rule = 0;
    std::array<LaneMask, limits::maxRules> m_choices;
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
                                      std::vector<LaneDesign>& lanes, const RuleReach& reach) {
    lanes.assign(chunk.lanes.begin(), chunk.lanes.end());
    return RuleRunner(rules, chunk, seed, lanes, reach).run();
}

std::optional<Fault> faultFromRules(const Chunk& chunk, std::span<const LaneDesign> lanes) {
    for (int index = 0; index < chunk.laneCount(); ++index) {
        const LaneDesign& authored = chunk.lanes[index];
        if (lanes[index] == authored) {
            continue;
        }
        if (std::optional<Fault> fault = faultOf(lanes[index], chunk.width())) {
            fault->lane = index;
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace lanesmith
