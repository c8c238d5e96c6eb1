#include "app/scenarios/rule_prose.h"

#include "app/editor/value_text.h"
#include "core/analysis/scenario_report.h"
#include "core/edit/catalogue_edits.h"
#include "core/edit/ids.h"
#include "core/edit/scenario_edits.h"
#include "core/run/standard_scenarios.h"

#include <QCoreApplication>

namespace lanesmith {
namespace {

class AssignmentWriter {
    Q_DECLARE_TR_FUNCTIONS(AssignmentWriter)

public:
    AssignmentWriter(Assignment& assignment, QStringList earlierNames)
        : m_assignment(assignment), m_spec(generalSpec(assignment.field)),
          m_earlierNames(std::move(earlierNames)) {}

    Sentence& writeTo(Prose& prose) const {
        switch (m_assignment.pattern) {
        case Pattern::Stepped:
            return prose.detail(tr("Set %1 %2 from %3 by %4 %5"),
                                {field(), pattern(), value(), by(), unitOfBy()});
        case Pattern::Relative:
            return prose.detail(
                tr("Set %1 %2 to %3 + %4 %5"),
                {field(), pattern(),
                 phrases::reference(tr("Relative to"), m_assignment.to, m_earlierNames, tr("itself")), by(),
                 unitOfBy()});
        case Pattern::Alternating:
            return prose.detail(m_spec.unit == Unit::Direction ? tr("Set %1 %2 starting %3")
                                                               : tr("Set %1 %2 to the ends of %3 %4"),
                                {field(), pattern(), value(), unitOfValue()});
        case Pattern::Each:
        case Pattern::Shared:
            break;
        }
        return prose.detail(tr("Set %1 %2 to %3 %4"), {field(), pattern(), value(), unitOfValue()});
    }

private:
    [[nodiscard]] Phrase field() const {
        QStringList labels;
        for (std::size_t index = 0; index < settableFieldCount; ++index) {
            labels << toQt(generalSpec(static_cast<Field>(index)).label).toLower();
        }
        return phrases::choice(tr("Field"), labels, static_cast<int>(m_assignment.field),
                               [&set = m_assignment](int index) {
                                   set = {.field = static_cast<Field>(index),
                                          .pattern = set.pattern,
                                          .to = set.to,
                                          .extras = set.extras};
                               })
            .withHelp(toQt(m_spec.help));
    }

    [[nodiscard]] Phrase pattern() const {
        return phrases::choice(
                   tr("Pattern"),
                   {tr("on each lane"), tr("once for all"), tr("in steps"), tr("in turn"), tr("relative")},
                   static_cast<int>(m_assignment.pattern),
                   [&set = m_assignment](int index) {
                       set.pattern = static_cast<Pattern>(index);
                       set = pruned(set);
                   })
            .withHelp(tr("How the field differs from each chosen lane to the next."));
    }

    [[nodiscard]] Phrase value() const {
        Setting& setting = m_assignment.value;
        if (m_spec.unit == Unit::Direction) {
            const int current = setting.hasNumbers() ? static_cast<int>(setting.range.min) + 1 : 0;
            return phrases::choice(
                tr("Value"), {tr("either way"), tr("left"), tr("right")}, current,
                [&setting](int index) { setting = index == 0 ? Setting() : Setting::fixed(index - 1); });
        }
        const bool ownRoll = setting.mode == Setting::Mode::Unset && m_assignment.pattern != Pattern::Each;
        return phrases::range(
            tr("Value"), setting.hasNumbers() ? std::optional(setting.range) : std::nullopt, m_spec.limits,
            m_spec.unit,
            [&setting](std::optional<Range> typed) {
                setting =
                    !typed ? Setting()
                           : Setting{typed->min == typed->max ? Setting::Mode::Fixed : Setting::Mode::Ranged,
                                     *typed};
            },
            ownRoll ? tr("the first lane’s") : tr("the default"));
    }

    [[nodiscard]] Phrase by() const {
        if (m_assignment.inIntervals) {
            return phrases::number(tr("By"), m_assignment.by,
                                   {-limits::maxIntervalsApart, limits::maxIntervalsApart}, Unit::Intervals);
        }
        return phrases::number(tr("By"), m_assignment.by, {-m_spec.limits.max, m_spec.limits.max},
                               m_spec.unit == Unit::Direction ? Unit::Count : m_spec.unit);
    }

    [[nodiscard]] Phrase unitOfBy() const {
        if (m_spec.unit != Unit::Ticks) {
            return {.text = unitText(m_spec.unit)};
        }
        return phrases::choice(tr("Unit"), {tr("ticks"), tr("intervals")},
                               static_cast<int>(m_assignment.inIntervals),
                               [&set = m_assignment](int index) {
                                   set.inIntervals = index == 1;
                                   set.by = set.inIntervals ? 1000 : ticksPerSecond;
                               })
            .withHelp(
                tr("There are 300 ticks in a second. The interval of a rail or a pulse is its period."));
    }

    [[nodiscard]] Phrase unitOfValue() const {
        const QString unit = m_spec.field == Field::Cycle ? tr("in a burst") : unitText(m_spec.unit);
        return {.text = m_assignment.value.hasNumbers() ? unit : QString()};
    }

    Assignment& m_assignment;
    const FieldSpec& m_spec;
    QStringList m_earlierNames;
};

/// What a rule can choose lanes by.
struct KnownNames {
    QStringList types;
    QStringList things;

    explicit KnownNames(const Project& project) {
        for (const LaneType& type : project.settings.catalogue.laneTypes) {
            types << toQt(type.id);
        }
        for (const std::string& thing : thingsIn(project)) {
            things << toQt(thing);
        }
    }
};

class RuleWriter {
    Q_DECLARE_TR_FUNCTIONS(RuleWriter)

public:
    RuleWriter(Scenario& scenario, Scope scope, std::size_t index, const KnownNames& known)
        : m_scenario(scenario), m_scope(scope), m_rules(laneRulesOf(scenario, scope)), m_index(index),
          m_rule(m_rules[index]), m_known(known) {
        for (const std::span list :
             {scope ? scenario.rules : std::span<LaneRule>(), std::span(m_rules).first(index)}) {
            for (const LaneRule& earlier : list) {
                m_earlierNames << toQt(earlier.name);
            }
        }
        m_earlierNames.removeAll(QString());
        m_earlierNames.removeDuplicates();
    }

    void writeTo(Prose& prose) const {
        writeChoice(prose).movableIn(m_rules, m_index).place = placeIn(m_scope, numbered("rule", m_index));
        if (!m_rule.type.empty()) {
            prose
                .detail(tr("Only of the type %1"),
                        {phrases::reference(tr("Lane type"), m_rule.type, m_known.types)})
                .remove = [&rule = m_rule] { rule.type.clear(); };
        }
        if (!m_rule.thing.empty()) {
            prose
                .detail(tr("Only with %1, and set that"),
                        {phrases::reference(tr("Thing"), m_rule.thing, m_known.things)})
                .remove = [&rule = m_rule] { rule.thing.clear(); };
        }
        if (m_rule.positions) {
            prose
                .detail(tr("Only from places %1 among them"),
                        {phrases::range(tr("Places"), *m_rule.positions, {1, limits::maxLanes})
                             .withHelp(tr("Counted from 1, and from the player."))})
                .remove = [&rule = m_rule] { rule.positions.reset(); };
        }
        if (m_rule.optional) {
            prose.detail(tr("Pass over chunks that have too few")).remove = [&rule = m_rule] {
                rule.optional = false;
            };
        }
        if (!m_rule.name.empty()) {
            prose.detail(tr("Call them %1"), {name()}).remove = [&rule = m_rule] { rule.name.clear(); };
        }
        if (m_rule.makePolice) {
            prose.detail(tr("Make them police lanes")).remove = [&rule = m_rule] { rule.makePolice = false; };
        }
        for (std::size_t index = 0; index < m_rule.assignments.size(); ++index) {
            AssignmentWriter(m_rule.assignments[index], m_earlierNames)
                .writeTo(prose)
                .movableIn(m_rule.assignments, index);
        }
        prose.detail("%1", {additions()});
    }

private:
    Sentence& writeChoice(Prose& prose) const {
        const Phrase pick =
            phrases::choice(tr("Pick"), {tr("all"), tr("the first"), tr("at random"), tr("side by side")},
                            static_cast<int>(m_rule.pick), [&rule = m_rule](int index) {
                                rule.pick = static_cast<Pick>(index);
                                rule = pruned(rule);
                            });
        const Phrase count = phrases::number(tr("Count"), m_rule.count, {1, limits::maxLanes});
        const Phrase kind =
            phrases::choice(tr("Kind"), kindNames(), m_rule.kind ? static_cast<int>(*m_rule.kind) + 1 : 0,
                            [&rule = m_rule](int index) {
                                rule.kind =
                                    index == 0 ? std::nullopt : std::optional(allLaneKinds.at(index - 1));
                            });
        const Phrase among =
            phrases::reference(tr("Among"), m_rule.among, m_earlierNames, tr("the chunk"))
                .withHelp(tr("The whole chunk, or the lanes that an earlier rule has named."));
        const std::array wordings{tr("Take %1 %3 of %4"), tr("Take %1 %2 %3 of %4"),
                                  tr("Take %2 %3 %1 from %4"), tr("Take %2 %3 %1 from %4")};
        return prose.main(wordings.at(static_cast<std::size_t>(m_rule.pick)), {pick, count, kind, among});
    }

    [[nodiscard]] QStringList kindNames() const {
        if (m_rule.pick != Pick::All && m_rule.count == 1) {
            return {tr("lane"), tr("grass lane"), tr("road"), tr("police lane"),
                    tr("rail"), tr("river"),      tr("pond"), tr("belt")};
        }
        return {tr("lanes"), tr("grass lanes"), tr("roads"), tr("police lanes"),
                tr("rails"), tr("rivers"),      tr("ponds"), tr("belts")};
    }

    [[nodiscard]] Phrase name() const {
        Phrase phrase =
            phrases::text(tr("Name"), m_rule.name).withHelp(tr("What later rules call these lanes."));
        phrase.enter = [&scenario = m_scenario, scope = m_scope, index = m_index](const QString& typed) {
            scenario = withChoiceRenamed(scenario, index, typed.toStdString(), scope);
            return QString();
        };
        return phrase;
    }

    [[nodiscard]] Phrase additions() const {
        LaneRule& rule = m_rule;
        const Field likely = rule.kind == LaneKind::Rail ? Field::Counter : Field::Speed;
        phrases::MenuItems items{
            {tr("Set a field"), appending(rule.assignments, {likely, Pattern::Shared}, limits::maxRules)}};
        if (!rule.makePolice) {
            items.emplace_back(tr("Make them police lanes"), [&rule] { rule.makePolice = true; });
        }
        if (rule.name.empty()) {
            items.emplace_back(tr("Name them for later rules"), [&rule, &rules = m_rules] {
                rule.name = freeId("these", [&](const std::string& id) {
                    return std::ranges::count(rules, id, &LaneRule::name) > 0;
                });
            });
        }
        if (rule.type.empty() && !m_known.types.isEmpty()) {
            items.emplace_back(tr("Only of one lane type"),
                               [&rule, id = m_known.types.first().toStdString()] { rule.type = id; });
        }
        if (rule.thing.empty() && !m_known.things.isEmpty()) {
            items.emplace_back(tr("Only with one thing"),
                               [&rule, id = m_known.things.first().toStdString()] { rule.thing = id; });
        }
        if (!rule.positions) {
            items.emplace_back(tr("Only from some places"), [&rule] { rule.positions = Spread{{1, 3}}; });
        }
        if (!rule.optional) {
            items.emplace_back(tr("Pass over chunks that have too few"), [&rule] { rule.optional = true; });
        }
        return phrases::menu(tr("Add to rule"), std::move(items));
    }

    Scenario& m_scenario;
    Scope m_scope;
    std::vector<LaneRule>& m_rules;
    std::size_t m_index;
    LaneRule& m_rule;
    const KnownNames& m_known;
    QStringList m_earlierNames;
};

} // namespace

void describeRules(Prose& prose, Scenario& scenario, Scope scope, const Project& project) {
    const KnownNames known(project);
    std::vector<LaneRule>& rules = laneRulesOf(scenario, scope);
    phrases::MenuItems items{
        {QObject::tr("A new rule"), appending(rules, {.kind = LaneKind::Road}, limits::maxRules)}};
    for (const auto& [id, standard] : standardScenarios()) {
        items.emplace_back(toQt(standard.type + ": " + standard.variation), [&rules, &more = standard.rules] {
            if (rules.size() + more.size() <= limits::maxRules) {
                rules.insert(rules.end(), more.begin(), more.end());
            }
        });
    }
    prose.heading(QObject::tr("Lane rules"), phrases::menu(QObject::tr("Add rule"), std::move(items)));
    if (rules.empty()) {
        prose.hint(
            scope ? QObject::tr("Rules here follow the scenario’s, in this stage alone.")
                  : QObject::tr("A rule chooses lanes of each placed chunk and changes them, to give the run "
                                "a pattern. Without any, chunks keep their own rolls."));
    }
    for (std::size_t index = 0; index < rules.size(); ++index) {
        RuleWriter(scenario, scope, index, known).writeTo(prose);
    }
}

} // namespace lanesmith
