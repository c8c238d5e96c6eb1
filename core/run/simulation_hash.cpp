#include "core/run/simulation_hash.h"

#include "core/run/lane_choice.h"
#include "core/world/dice.h"
#include "core/world/loop.h"
#include "core/world/scroll_line.h"

namespace lanesmith {
namespace {

bool strewsPickups(const ScatterRule& rule) {
    return rule.scenery.empty() || (rule.companion && rule.companion->scenery.empty());
}

/// Scenery matters only by taking up room that a later pickup might have had.
std::span<const ScatterRule> throughLastPickupRule(const std::vector<ScatterRule>& rules) {
    return {rules.begin(), std::find_if(rules.rbegin(), rules.rend(), strewsPickups).base()};
}

/// Of a plan as it is in one stage.
class PlanHasher {
public:
    PlanHasher(const RunPlan& plan, int stage)
        : m_plan(plan), m_stage(stage), m_recipe(plan.recipe(stage)),
          m_scatter(throughLastPickupRule(m_recipe.scatter)) {
        addRules(plan.rules());
        add(plan.width, plan.firstRow(), plan.alone, plan.scenario.isFinite());
        if (plan.scenario.loops()) {
            add(worldLoop.count());
        }
        addEach(plan.sequence, [&](std::size_t index) { addChunk(plan.chunks[index]); });
        addPool();
        addStage();
        addGame();
        addEach(m_recipe.rules, [&](const LaneRule& rule) { addLaneRule(rule); });
        addEach(m_scatter, [&](const ScatterRule& rule) { addScatterRule(rule); });
        if (!m_scatter.empty()) {
            add(plan.rules().viewDepth.count(), plan.rules().viewSide.count());
            addEach(plan.settings.propCombinations, [&](const PropCombination& combination) {
                add(plan.mayShow(combination, stage) ? combination.weight : 0);
                addEach(combination.props, [&](const Prop& prop) { add(prop.size); });
            });
        }
    }

    [[nodiscard]] std::uint64_t bits() const { return m_hash.bits(); }

private:
    template <typename... Numbers>
    void add(Numbers... numbers) {
        ((m_hash = m_hash.with(numbers)), ...);
    }

    template <typename List, typename AddItem>
    void addEach(const List& list, AddItem addItem) {
        add(list.size());
        std::ranges::for_each(list, addItem);
    }

    void addRange(Range range) { add(range.min, range.max); }
    void addSetting(const Setting& setting) { add(setting.mode, setting.range.min, setting.range.max); }

    void addOptionalRange(const std::optional<Spread>& range) {
        add(range.has_value());
        addRange(range.value_or(Spread()));
    }

    void addRules(const Rules& rules) {
        add(rules.playerWidth.count(), rules.hopCooldown.count(), rules.scrollStart.count(),
            rules.scrollMaxLead.count());
        addEach(rules.scrollGears,
                [&](const ScrollGear& gear) { add(gear.lead.count(), gear.speed.count()); });
        if (rules.startColumn || !rules.sideHops) {
            add(rules.startColumnOf(m_plan.width), rules.sideHops);
        }
    }

    void addStage() {
        const Scenario& scenario = m_plan.scenario;
        if (!scenario.stages.empty()) {
            add(scenario.stages[m_stage].rows, scenario.stages[m_stage].curve.empty(), scenario.loopStages);
        }
        if (const PlannedChunk* transition = m_plan.transitionInto(m_stage)) {
            addChunk(*transition);
        }
    }

    void addGame() {
        if (!m_plan.scenario.scrollLine) {
            add(ScrollLine::State::Removed);
        }
        if (const Level* level = m_plan.scenario.asLevel()) {
            add(level->seed, level->goals.bits, level->lives, level->restart,
                level->timeLimit.value_or(Tick(0)).count());
        }
    }

    void addPool() {
        const Scenario& scenario = m_recipe;
        for (const PlannedChunk& planned : m_plan.chunks) {
            if (planned.weight > 0 && planned.stage == m_stage) {
                add(planned.weight, scenario.curve.empty() ? 0 : planned.chunk.difficulty());
                addChunk(planned);
            }
        }
        if (!scenario.isFinite() && !scenario.curve.empty()) {
            add(scenario.variance);
            addEach(scenario.curve, [&](const CurveKey& key) { add(key.row, key.difficulty); });
        }
    }

    void addChunk(const PlannedChunk& planned) {
        addEach(planned.chunk.lanes, [&](const Lane& lane) { addLane(lane); });
        addEach(planned.fairRolls, [&](Seed seed) { add(seed); });
        if (!planned.fairRolls.empty()) {
            // Its place among the chunks decides at which of its rolls a run begins.
            add(&planned - m_plan.chunks.data());
        }
    }

    // What format 2 brought counts only where it is used, so that records of format 1 stay good.

    void addFields(const Fields& fields) {
        for (const FieldSpec& spec : fieldsOf(fields)) {
            if (spec.field != Field::PulseWarn &&
                (spec.field != Field::RolledCount || fields.settings[spec.field] != Setting())) {
                // A lane rule tells a default that is spelt out from one that is not.
                addSetting(m_recipe.rules.empty() ? fields.effective(spec) : fields.settings[spec.field]);
            }
        }
    }

    void addObjectsOf(const Layer& layer) {
        addEach(layer.objects, [&](const Part& object) {
            const Range phase = object.settings[Field::Phase].range;
            const Range length = object.settings[Field::Length].range;
            add(phase.min, milliTiles(length.min).count());
            if (object.pulses || phase.min != phase.max || length.min != length.max) {
                addFields(object);
            }
        });
        if (!layer.among.empty()) {
            add(layer.among.bits);
        }
    }

    /// A name counts only through what goes by it.
    void addChoicesByName(const Lane& lane) {
        for (const LaneRule& rule : m_recipe.rules) {
            if (!rule.type.empty() || !rule.thing.empty()) {
                add(rule.type.empty() || rule.type == lane.type, layerFor(rule, lane).value_or(-1));
            }
        }
        for (const Layer& rider : lane.layers) {
            for (int object = -1; !rider.mount.empty() && object < lane.objectCount(); ++object) {
                add(lane.thingOf({0, object}) == rider.mount);
            }
        }
    }

    void addLane(const Lane& lane) {
        const bool bears = lane.preset->role == Role::Bears;
        add(lane.kind(), lane.key, bears ? 0 : lane.columns.bits, bears ? lane.columns.bits : 0);
        addFields(lane);
        addObjectsOf(lane);
        for (const Layer& layer : lane.layers) {
            add(layer.preset->role, layer.preset->motion, layer.key, layer.columns.bits);
            addFields(layer);
            addObjectsOf(layer);
        }
        addChoicesByName(lane);
        addEach(lane.spawns, [&](const SpawnPoint& point) {
            add(point.tile, point.chance);
            addTable(point.table);
        });
        if (!m_scatter.empty()) {
            addEach(lane.props, [&](const PropSlot& slot) {
                // One that names its prop is always full.
                add(slot.column, slot.isNamed() ? -slot.size : slot.size);
            });
        }
    }

    void addTable(const std::string& id) {
        const ItemTable* table = m_plan.settings.findTable(id);
        addEach(table != nullptr ? std::span(table->items) : std::span<const Item>(), [&](const Item& item) {
            add(item.name == coinItem, item.name == checkpointItem, item.weight, item.value);
        });
    }

    /// A rule's name stands for its place in the list.
    void addRuleNamed(const std::string& name) {
        const std::vector<LaneRule>& rules = m_recipe.rules;
        add(name.empty() ? -1 : std::ranges::find(rules, name, &LaneRule::name) - rules.begin());
    }

    void addLaneRule(const LaneRule& rule) {
        add(rule.kind.has_value(), rule.kind.value_or(LaneKind::Grass), rule.pick, rule.count,
            rule.makePolice);
        addRuleNamed(rule.among);
        addOptionalRange(rule.positions);
        addEach(rule.assignments, [&](const Assignment& assignment) {
            add(assignment.field, assignment.pattern, assignment.by, assignment.inIntervals);
            addSetting(assignment.value);
            addRuleNamed(assignment.to);
        });
    }

    void addSubject(const ScatterSubject& subject) {
        add(subject.scenery.empty());
        addTable(subject.table);
    }

    void addScatterRule(const ScatterRule& rule) {
        addSubject(rule);
        add(rule.placement, rule.clearance, rule.attempts, rule.fromStart, rule.companion.has_value());
        for (const Spread* range : {&rule.count, &rule.angle, &rule.distance, &rule.size}) {
            addRange(*range);
        }
        addOptionalRange(rule.across);
        addEach(rule.on, [&](LaneKind kind) { add(kind); });
        if (rule.companion) {
            addSubject(*rule.companion);
            add(rule.companion->oneIn, rule.companion->distance);
        }
    }

    const RunPlan& m_plan;
    int m_stage;
    const Scenario& m_recipe;
    std::span<const ScatterRule> m_scatter;
    Dice m_hash{0};
};

} // namespace

std::uint64_t simulationHash(const RunPlan& plan) {
    std::uint64_t hash = PlanHasher(plan, 0).bits();
    for (int stage = 1; stage < stageCountOf(plan.scenario); ++stage) {
        hash = Dice(hash).with(PlanHasher(plan, stage).bits()).bits();
    }
    return hash;
}

} // namespace lanesmith
