#include "app/scenarios/scatter_prose.h"

#include "app/scenarios/library_prose.h"
#include "core/analysis/scenario_report.h"
#include "core/world/objects.h"

#include <QCoreApplication>

namespace lanesmith {
namespace {

class ScatterWriter {
    Q_DECLARE_TR_FUNCTIONS(ScatterWriter)

public:
    ScatterWriter(ScatterRule& rule, QStringList tables) : m_rule(rule), m_tables(std::move(tables)) {}

    Sentence& writeTo(Prose& prose) const {
        Sentence& main = prose.main(
            tr("Strew %1 %2 %3 %4"),
            {phrases::range(tr("Count"), m_rule.count, {0, limits::maxScatterCount})
                 .withHelp(tr("In each chunk.")),
             sortOf(m_rule), nameOf(m_rule),
             phrases::choice(tr("Placement"), m_rule.placement, {tr("anywhere"), tr("in a trail")})});
        prose.detail(tr("On %1 at %2 tiles across"), {laneKinds(), across()});
        if (m_rule.placement == Placement::Walk) {
            prose.detail(tr("Step %1 tiles at %2 degrees"),
                         {phrases::range(tr("Step"), m_rule.distance, reach, Unit::Tiles),
                          phrases::range(tr("Angle"), m_rule.angle, {-360, 360})
                              .withHelp(tr("0 is to the right, and 90 ahead."))});
        }
        const Phrase size = phrases::range(tr("Size"), m_rule.size, {1, 16 * wholeFraction}, Unit::Fraction);
        prose.detail(m_rule.scenery.empty() ? tr("In size %1") : tr("In size %1 and variant %2"),
                     {size, phrases::range(tr("Variant"), m_rule.variant, {0, variantCount - 1})});
        prose.detail(tr("Keep %1 tiles clear, trying %2 places"),
                     {phrases::number(tr("Clearance"), m_rule.clearance, reach, Unit::Tiles),
                      phrases::number(tr("Attempts"), m_rule.attempts, {1, limits::maxScatterAttempts})});
        prose.detail(tr("Begin %1"),
                     {phrases::choice(tr("From start"), m_rule.fromStart,
                                      {tr("beyond the opening view"), tr("at the very start")})});
        writeCompanion(prose);
        return main;
    }

private:
    static constexpr Range reach{0, 64'000};

    void writeCompanion(Prose& prose) const {
        std::optional<Companion>& companion = m_rule.companion;
        if (!companion) {
            prose.detail("%1", {phrases::action(tr("Add companion"), [&companion] {
                             companion = Companion{{.scenery = "butterfly"}};
                         })});
            return;
        }
        prose
            .detail(tr("One in %1 has %2 %3 at %4 tiles"),
                    {phrases::number(tr("One in"), companion->oneIn, {1, limits::maxWeight}),
                     sortOf(*companion), nameOf(*companion),
                     phrases::number(tr("Companion distance"), companion->distance, reach, Unit::Tiles)})
            .remove = [&companion] { companion.reset(); };
    }

    [[nodiscard]] Phrase sortOf(ScatterSubject& subject) const {
        QStringList sorts{tr("scenery"), tr("pickups from")};
        if (m_tables.isEmpty() && !subject.scenery.empty()) {
            sorts.removeLast();
        }
        return phrases::choice(tr("Sort"), sorts, static_cast<int>(subject.scenery.empty()),
                               [&subject, table = m_tables.value(0).toStdString()](int index) {
                                   subject = index == 0 ? ScatterSubject{.scenery = "flower"}
                                                        : ScatterSubject{.table = table};
                               });
    }

    [[nodiscard]] Phrase nameOf(ScatterSubject& subject) const {
        return subject.scenery.empty() ? phrases::reference(tr("Item table"), subject.table, m_tables)
                                       : modelName(tr("Scenery"), subject.scenery);
    }

    /// Choosing a kind adds it, or takes it away.
    [[nodiscard]] Phrase laneKinds() const {
        QStringList options;
        QStringList chosen;
        for (const LaneKind kind : allLaneKinds) {
            const QString name = toQt(lanesmith::nameOf(kind));
            const bool allowed = std::ranges::count(m_rule.on, kind) > 0;
            options << (allowed ? tr("not on %1") : tr("also on %1")).arg(name);
            chosen << (allowed ? QStringList(name) : QStringList());
        }
        Phrase phrase = phrases::choice(tr("Lanes"), options, -1, [&on = m_rule.on](int index) {
            if (std::erase(on, allLaneKinds.at(index)) == 0) {
                on.push_back(allLaneKinds.at(index));
            }
            const std::set<LaneKind> kinds(on.begin(), on.end());
            on.assign(kinds.begin(), kinds.end());
        });
        phrase.text = chosen.isEmpty() ? tr("nothing") : chosen.join(", ");
        return phrase;
    }

    [[nodiscard]] Phrase across() const {
        return phrases::range(
                   tr("Across"), m_rule.across,
                   {limits::columnsAround.min * 1000, limits::columnsAround.max * 1000}, Unit::Tiles,
                   [&across = m_rule.across](std::optional<Range> typed) {
                       across = typed ? std::optional(Spread{*typed, across.value_or(Spread()).extras})
                                      : std::nullopt;
                   },
                   tr("the field’s"))
            .withHelp(tr("From the field’s left edge. Below 0 and beyond its width is beside it."));
    }

    ScatterRule& m_rule;
    QStringList m_tables;
};

} // namespace

void describeScatter(Prose& prose, Scenario& scenario, Scope scope, const ProjectSettings& settings) {
    std::vector<ScatterRule>& rules = scatterOf(scenario, scope);
    ScatterRule flowers{{.scenery = "flower"}};
    flowers.count = {{4, 8}};
    flowers.variant = {{0, 3}};
    flowers.size = {{250, 450}};
    flowers.fromStart = true;
    phrases::MenuItems items{{QObject::tr("Scenery"), appending(rules, flowers, limits::maxScatterRules)}};
    for (const ItemTable& table : settings.itemTables) {
        items.emplace_back(QObject::tr("Pickups from %1").arg(toQt(table.id)),
                           appending(rules, {{.table = table.id}}, limits::maxScatterRules));
    }
    prose.heading(QObject::tr("Scatter"), phrases::menu(QObject::tr("Add scatter"), std::move(items)));
    if (rules.empty()) {
        prose.hint(QObject::tr(
            "Scatter strews each placed chunk with scenery or pickups. It never blocks a route."));
    }
    for (std::size_t index = 0; index < rules.size(); ++index) {
        ScatterWriter(rules[index], itemTableIds(settings)).writeTo(prose).movableIn(rules, index).place =
            placeIn(scope, numbered("scatter rule", index));
    }
}

} // namespace lanesmith
