#include "app/scenarios/scenario_prose.h"

#include "app/scenarios/property_prose.h"
#include "core/analysis/scenario_report.h"
#include "core/run/run_plan.h"

#include <QCoreApplication>
#include <QMap>

namespace lanesmith {
namespace {

class PoolWriter {
    Q_DECLARE_TR_FUNCTIONS(PoolWriter)

public:
    PoolWriter(Scenario& scenario, const Project& project) : m_scenario(scenario) {
        for (const auto& [id, chunk] : project.chunks) {
            m_ids << toQt(id);
            for (const std::string& tag : std::set(chunk.tags.begin(), chunk.tags.end())) {
                ++m_tagged[toQt(tag)];
            }
        }
    }

    void writeSequence(Prose& prose) const {
        std::vector<std::string>& sequence = m_scenario.sequence;
        phrases::MenuItems items;
        for (const QString& id : m_ids) {
            items.emplace_back(id, appending(sequence, id.toStdString(), limits::maxListed));
        }
        prose.heading(m_scenario.isFinite() ? tr("Course") : tr("Opening"), menuOf(tr("Add chunk"), items));
        if (sequence.empty()) {
            prose.hint(tr("Chunks listed here come first, in order."));
        }
        for (std::size_t index = 0; index < sequence.size(); ++index) {
            prose
                .main(index == 0 ? tr("First %1") : tr("then %1"),
                      {phrases::reference(tr("Chunk"), sequence[index], m_ids)})
                .movableIn(sequence, index)
                .place = numbered("sequence entry", index);
        }
    }

    void writePool(Prose& prose, Scope scope) const {
        std::vector<PoolEntry>& pool = poolOf(m_scenario, scope);
        phrases::MenuItems items{{tr("Every chunk"), appending(pool, {.tag = anyTag}, limits::maxListed)}};
        for (const QString& tag : m_tagged.keys()) {
            items.emplace_back(tr("Tagged %1").arg(tag),
                               appending(pool, {.tag = tag.toStdString()}, limits::maxListed));
        }
        for (const QString& id : m_ids) {
            items.emplace_back(id, appending(pool, {.chunk = id.toStdString()}, limits::maxListed));
        }
        prose.heading(tr("Pool"), menuOf(tr("Add to pool"), items));
        if (pool.empty() && scope) {
            prose.hint(tr("Without a pool of its own, a stage draws from the scenario’s."));
        } else if (pool.empty()) {
            prose.hint(
                m_scenario.isFinite()
                    ? tr("With a pool to draw from, the run is endless. Without one it is a finite course.")
                    : tr("This is for stages without a pool of their own."));
        }
        for (std::size_t index = 0; index < pool.size(); ++index) {
            writeEntry(prose, pool[index]).movableIn(pool, index).place =
                placeIn(scope, numbered("pool entry", index));
        }
        if (!m_scenario.isFinite() && (scope ? !curveOf(m_scenario, scope).empty() : m_scenario.hasCurve())) {
            prose
                .main(tr("Keep within %1 of the difficulty curve"),
                      {phrases::number(tr("Variance"), m_scenario.variance, {0, limits::maxDifficulty})})
                .place = placeIn(scope, "curve");
        }
    }

private:
    static std::optional<Phrase> menuOf(const QString& label, const phrases::MenuItems& items) {
        return items.empty() ? std::nullopt : std::optional(phrases::menu(label, items));
    }

    Sentence& writeEntry(Prose& prose, PoolEntry& entry) const {
        const Phrase weight =
            phrases::number(tr("Weight"), entry.weight, {0, limits::maxWeight})
                .withHelp(tr("The last entry that matches a chunk gives its weight, and 0 leaves it out."));
        if (!entry.chunk.empty()) {
            return prose.main(tr("Chunk %1 weight %2"),
                              {phrases::reference(tr("Chunk"), entry.chunk, m_ids), weight});
        }
        if (entry.tag == anyTag) {
            return prose.main(tr("Every chunk, weight %1"), {weight});
        }
        Sentence& sentence = prose.main(tr("Tagged %1 weight %2"),
                                        {phrases::reference(tr("Tag"), entry.tag, m_tagged.keys()), weight});
        const int count = m_tagged.value(toQt(entry.tag));
        sentence.note = count == 1 ? tr("1 chunk") : tr("%1 chunks").arg(count);
        return sentence;
    }

    Scenario& m_scenario;
    QStringList m_ids;
    QMap<QString, int> m_tagged; ///< How many chunks have each tag.
};

void describeFairMode(Prose& prose, Scenario& scenario, const Rules& rules) {
    const QStringList modes{QObject::tr("any roll"), QObject::tr("sampled rolls"),
                            QObject::tr("proven rolls")};
    const QStringList helps{
        QObject::tr("No roll is left out, so a run can be unfair."),
        QObject::tr(
            "The solver tries each roll of a chunk alone, at a few entries. Other entries, and the seams "
            "between chunks, are not guaranteed."),
        QObject::tr("Only rolls that lead from their rest row to the next, from every open tile and at every "
                    "tick. The world loops every ten minutes.")};
    const auto choose = [&scenario](int index) {
        scenario.fair = static_cast<FairMode>(index);
        // It would be out of sight, and warned of as idle.
        if (scenario.fair != FairMode::Sampled) {
            scenario.fairEntries = Scenario().fairEntries;
        }
    };
    const auto mode = static_cast<int>(scenario.fair);
    prose.main(QObject::tr("Runs use %1"),
               {phrases::choice(QObject::tr("Fair mode"), modes, mode, choose).withHelp(helps[mode])});
    if (!scenario.vetsRolls()) {
        return;
    }
    const Phrase window =
        phrases::number(QObject::tr("Minimum window"), scenario.minWindowMs.value_or(rules.minWindowMs),
                        {0, 1000}, Unit::Milliseconds,
                        [&scenario, usual = rules.minWindowMs](std::int64_t typed) {
                            scenario.minWindowMs = typed == usual ? std::nullopt : std::optional(typed);
                        })
            .withHelp(QObject::tr("The project’s is %1 ms.").arg(rules.minWindowMs));
    if (scenario.isProven()) {
        prose.detail(QObject::tr("With a %1 ms window at every entry"), {window});
    } else {
        prose.detail(QObject::tr("With a %1 ms window at %2 entries"),
                     {window, phrases::number(QObject::tr("Entries"), scenario.fairEntries,
                                              {1, limits::maxFairEntries})});
    }
    prose.detail(QObject::tr("Keep %1 rolls of each chunk"),
                 {phrases::number(QObject::tr("Rolls"), scenario.fairRolls, {1, limits::maxFairRolls})});
}

} // namespace

void describeChunks(Prose& prose, Scenario& scenario, Scope scope, const Project& project) {
    const PoolWriter writer(scenario, project);
    if (!scope) {
        writer.writeSequence(prose);
    }
    if (scenario.asLevel() == nullptr) {
        writer.writePool(prose, scope);
    }
}

void describeSetup(Prose& prose, Scenario& scenario, const Project& project) {
    if (!scenario.name.empty()) {
        prose.main(QObject::tr("Title: %1"),
                   {phrases::text(QObject::tr("Title"), scenario.name, QObject::tr("none"))});
    }
    prose.main(QObject::tr("Menu: %1 %2"),
               {phrases::text(QObject::tr("Type"), scenario.type, QObject::tr("a type")),
                phrases::text(QObject::tr("Variation"), scenario.variation, QObject::tr("a variation"))});
    if (!project.themes.empty() || !scenario.theme.empty()) {
        QStringList themes;
        for (const auto& entry : project.themes) {
            themes << toQt(entry.first);
        }
        prose
            .main(QObject::tr("Theme: %1"), {phrases::reference(QObject::tr("Theme"), scenario.theme, themes,
                                                                QObject::tr("the project’s"))})
            .place = "theme";
    }
    prose.main(QObject::tr("Start on %1 rows of safe grass"),
               {phrases::number(QObject::tr("Safe rows"), scenario.safeRows, {1, limits::maxLanes})});
    prose.main(
        QObject::tr("Keep at least %1 chunks placed"),
        {phrases::number(QObject::tr("Active chunks"), scenario.activeChunks, {1, limits::maxActiveChunks})});
    describeFairMode(prose, scenario, rulesIn(scenario, project.settings.rules));
    describeOwnProperties(prose, QObject::tr("Properties"), Holder::Scenario, scenario.extras,
                          project.settings.declarations);
}

} // namespace lanesmith
