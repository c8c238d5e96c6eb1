#include "app/scenarios/game_prose.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/analysis/best_run.h"
#include "core/edit/level_edits.h"
#include "core/model/gear_limits.h"
#include "core/model/rule_field.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lanesmith {
namespace {

class LevelWriter {
    Q_DECLARE_TR_FUNCTIONS(LevelWriter)

public:
    LevelWriter(Prose& prose, Level& level) : m_prose(prose), m_level(level) {}

    void writeGame(int width) const {
        m_prose.main(
            tr("Number %1 in the menu, laid out by seed %2"),
            {phrases::number(tr("Order"), m_level.order, {0, limits::maxListed}),
             phrases::number(tr("Seed"), static_cast<std::int64_t>(m_level.seed), {0, limits::maxLevelSeed},
                             Unit::Count, [&level = m_level](std::int64_t typed) { level.seed = typed; })});
        m_prose.main(tr("Fill the slots in columns %1"), {slotList(width)}).place = "level";
        const Phrase lives = phrases::number(tr("Lives"), m_level.lives, {1, limits::maxLives});
        if (m_level.lives == 1) {
            m_prose.main(tr("With %1 life"), {lives});
        } else {
            m_prose.main(tr("With %1 lives, going on from %2"),
                         {lives, phrases::choice(tr("Restart"), m_level.restart,
                                                 {tr("the start"), tr("the last checkpoint"),
                                                  tr("the last safe tile")})});
        }
        m_prose.main(tr("Each trip may take %1"),
                     {duration(tr("Time Limit"), m_level.timeLimit, limits::maxTimeLimit, tr("any time"),
                               [&level = m_level](std::optional<Tick> typed) { level.timeLimit = typed; })});
    }

    void writePar(std::optional<Tick> best) const {
        std::vector<Phrase> times;
        times.reserve(limits::maxParTimes);
        for (std::size_t index = 0; index < limits::maxParTimes; ++index) {
            const auto set = [&level = m_level, index](std::optional<Tick> typed) {
                level = withParTime(level, index, typed);
            };
            times.push_back(duration(
                tr("Par Time"), index < m_level.par.size() ? std::optional(m_level.par[index]) : std::nullopt,
                limits::maxParTime, tr("none"), set));
        }
        m_prose.main(tr("Par ★ %1 ★★ %2 ★★★ %3"), times).place = "level: par";
        if (best) {
            m_prose.detail(tr("The solver’s best is %1 %2").arg(secondsText(*best), "%1"),
                           {phrases::action(tr("Set par from it"),
                                            [&level = m_level, best] { level.par = parTimesFor(*best); })});
        }
    }

private:
    /// In seconds. It may be left empty.
    static Phrase duration(const QString& label, std::optional<Tick> value, std::int64_t most,
                           const QString& placeholder, std::function<void(std::optional<Tick>)> set) {
        return {.kind = Phrase::Kind::Entry,
                .label = label,
                .text = value ? tr("%1 s").arg(inSeconds(*value)) : QString(),
                .placeholder = placeholder,
                .enter = [most, set = std::move(set)](const QString& text) {
                    const bool isBare = !text.isEmpty() && text.back().isDigit();
                    const TypedValue typed = readTyped(isBare ? text + " s" : text, Unit::Ticks, {1, most});
                    if (typed.value || text.isEmpty()) {
                        set(typed.value ? std::optional(Tick(*typed.value)) : std::nullopt);
                    }
                    return text.isEmpty() ? QString() : typed.refusal;
                }};
    }

    [[nodiscard]] Phrase slotList(int width) const {
        QStringList columns;
        m_level.goals.forEach([&](int column) { columns << QString::number(column); });
        return {.kind = Phrase::Kind::Entry,
                .label = tr("Goals"),
                .text = columns.join(", "),
                .placeholder = tr("none: just finish"),
                .help = tr("Gaps in a hedge after the last row, to be filled one trip at a time."),
                .enter = [&level = m_level, width](const QString& text) {
                    static const QRegularExpression separator(R"([\s,;]+)");
                    Columns goals;
                    for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
                        const TypedValue typed = readTyped(word, Unit::Count, {0, width - 1});
                        if (!typed.value) {
                            return typed.refusal;
                        }
                        goals.set(static_cast<int>(*typed.value));
                    }
                    if (goals.size() > limits::maxGoals) {
                        return tr("A level has at most %1 slots.").arg(limits::maxGoals);
                    }
                    level.goals = goals;
                    return QString();
                }};
    }

    Prose& m_prose;
    Level& m_level;
};

class OverrideWriter {
    Q_DECLARE_TR_FUNCTIONS(OverrideWriter)

public:
    OverrideWriter(Prose& prose, Scenario& scenario, const Project& project)
        : m_prose(prose), m_scenario(scenario), m_project(project), m_values(scenario.overrides.values) {}

    void write() {
        m_prose.heading(tr("Game rules"), phrases::menu(tr("Change"), choices()));
        if (m_scenario.scrollLine && m_scenario.overrides.keys.empty()) {
            m_prose.hint(tr("The player and the scroll line are as the project has them."));
        }
        if (!m_scenario.scrollLine) {
            m_prose.main(tr("There is no scroll line")).remove = [&scenario = m_scenario] {
                scenario.scrollLine = true;
            };
        }
        for (const RuleField& field : ruleFields()) {
            const auto set = [&field, &values = m_values](std::int64_t typed) { field.set(values, typed); };
            add(field.key, toQt(field.label) + " %1 " + unitText(field.unit),
                phrases::number(toQt(field.label), field.get(m_values), field.limits, field.unit, set));
        }
        add(startColumnKey, tr("Start in column %1"),
            phrases::number(tr("Start Column"), m_values.startColumn.value_or(0), {0, limits::maxWidth - 1},
                            Unit::Count,
                            [&values = m_values](std::int64_t typed) { values.startColumn = typed; }));
        add(sideHopsKey, tr("Side hops are %1"),
            phrases::choice(tr("Side Hops"), m_values.sideHops, {tr("refused"), tr("allowed")}));
        add(gearsKey, tr("The line moves at %1 tiles/s"), speedOf(m_values.scrollGears.front()));
        if (m_scenario.overrides.keys.contains(gearsKey)) {
            writeLaterGears();
        }
    }

private:
    [[nodiscard]] phrases::MenuItems choices() const {
        phrases::MenuItems items;
        if (m_scenario.isFinite() && !m_scenario.level) {
            items.emplace_back(tr("Make it a level"), [&scenario = m_scenario, &project = m_project] {
                scenario = asNewLevel(scenario, project);
            });
        }
        if (m_scenario.level) {
            items.emplace_back(tr("Make it no level"), [&scenario = m_scenario] { scenario.level.reset(); });
        }
        if (m_scenario.scrollLine) {
            items.emplace_back(tr("No scroll line"),
                               [&scenario = m_scenario] { scenario.scrollLine = false; });
        }
        Rules usual = m_project.settings.rules;
        usual.startColumn = usual.startColumn.value_or(0);
        const auto offer = [&](std::string_view key, const QString& label) {
            if (!m_scenario.overrides.keys.contains(key)) {
                items.emplace_back(
                    label, [&overrides = m_scenario.overrides, key, usual] { overrides.add(key, usual); });
            }
        };
        for (const RuleField& field : ruleFields()) {
            offer(field.key, toQt(field.label));
        }
        offer(startColumnKey, tr("Start column"));
        offer(sideHopsKey, tr("Side hops"));
        offer(gearsKey, tr("Scroll speeds"));
        return items;
    }

    void add(std::string_view key, const QString& wording, const Phrase& value) {
        if (m_scenario.overrides.keys.contains(key)) {
            Sentence& sentence = m_prose.main(wording.trimmed(), {value});
            sentence.remove = [&overrides = m_scenario.overrides, key] { overrides.remove(key); };
            sentence.place = key == startColumnKey ? "overrides" : "";
        }
    }

    static Phrase speedOf(ScrollGear& gear) {
        return phrases::number(tr("Scroll Speed"), gear.speed.count(), gearSpeedLimits, Unit::TilesPerSecond,
                               [&gear](std::int64_t typed) { gear.speed = Speed(typed); });
    }

    void writeLaterGears() {
        std::vector<ScrollGear>& gears = m_values.scrollGears;
        for (std::size_t index = 1; index < gears.size(); ++index) {
            ScrollGear& gear = gears[index];
            const Range between{inMilliTiles(gears[index - 1].lead) + 1,
                                index + 1 < gears.size() ? inMilliTiles(gears[index + 1].lead) - 1
                                                         : gearLeadLimits.max};
            m_prose
                .detail(tr("and at %1 from %2 rows behind"),
                        {speedOf(gear),
                         phrases::number(tr("Lead"), inMilliTiles(gear.lead), between, Unit::Tiles,
                                         [&gear](std::int64_t typed) { gear.lead = milliTiles(typed); })})
                .removableFrom(gears, index);
        }
    }

    Prose& m_prose;
    Scenario& m_scenario;
    const Project& m_project;
    Rules& m_values;
};

} // namespace

void describeLevel(Prose& prose, Scenario& scenario, const Project& project, std::optional<Tick> best) {
    if (scenario.level) {
        prose.heading(QObject::tr("Level"));
        const LevelWriter writer(prose, *scenario.level);
        writer.writeGame(widthOf(scenario, project));
        writer.writePar(best);
    }
}

void describeOverrides(Prose& prose, Scenario& scenario, const Project& project) {
    OverrideWriter(prose, scenario, project).write();
}

} // namespace lanesmith
