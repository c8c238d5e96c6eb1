#include "app/scenarios/stage_prose.h"

#include "app/document/text.h"
#include "core/analysis/wording.h"

namespace lanesmith {
namespace {

QStringList idsIn(const auto& values) {
    QStringList ids;
    for (const auto& [id, value] : values) {
        ids << toQt(id);
    }
    return ids;
}

} // namespace

void describeStage(Prose& prose, Scenario& scenario, int number, const Project& project) {
    ScenarioStage& stage = scenario.stages[number];
    prose.heading(QObject::tr("Stage %1 of %2").arg(number + 1).arg(scenario.stages.size()));
    const Phrase name = phrases::text(QObject::tr("Stage Name"), stage.name, QObject::tr("Unnamed"));
    const Phrase rows = phrases::number(QObject::tr("Rows"), stage.rows, {1, limits::maxCurveRow});
    const Phrase ending =
        phrases::choice(QObject::tr("Last Stage"), scenario.loopStages,
                        {QObject::tr("goes on for ever"), QObject::tr("leads back to the first")});
    Sentence& length =
        number + 1 < std::ssize(scenario.stages) ? prose.main(QObject::tr("%1 lasts %2 rows"), {name, rows})
        : scenario.loopStages ? prose.main(QObject::tr("%1 lasts %2 rows and %3"), {name, rows, ending})
                              : prose.main(QObject::tr("%1 %2"), {name, ending});
    length.place = placeIn(number);
    prose
        .main(QObject::tr("Its theme is %1"),
              {phrases::reference(QObject::tr("Theme"), stage.theme, idsIn(project.themes),
                                  QObject::tr("the scenario’s"))})
        .place = placeIn(number, "theme");
    if (!scenario.isFinite() || !stage.transition.empty()) {
        prose
            .main(QObject::tr("It opens with %1"),
                  {phrases::reference(QObject::tr("Transition"), stage.transition, idsIn(project.chunks),
                                      QObject::tr("any chunk"))
                       .withHelp(
                           QObject::tr("A transition chunk, placed whenever a run passes into this stage."))})
            .place = placeIn(number, "transition");
    }
}

void describeStageProps(Prose& prose, Scenario& scenario, int number, const ProjectSettings& settings) {
    std::vector<std::string>& props = scenario.stages[number].props;
    QStringList names;
    phrases::MenuItems items;
    for (const PropCombination& combination : settings.propCombinations) {
        if (const QString name = toQt(combination.name); !name.isEmpty() && !names.contains(name)) {
            names << name;
            items.emplace_back(name, appending(props, combination.name, limits::maxListed));
        }
    }
    if (names.isEmpty() && props.empty()) {
        return;
    }
    prose.heading(QObject::tr("Props"), phrases::menu(QObject::tr("Add combination"), std::move(items)));
    if (props.empty()) {
        prose.hint(QObject::tr("Prop slots show any combination, unless some are listed here."));
    }
    for (std::size_t index = 0; index < props.size(); ++index) {
        prose
            .main(QObject::tr("Slots may show %1"),
                  {phrases::reference(QObject::tr("Combination"), props[index], names)})
            .removableFrom(props, index)
            .place = placeIn(number, numbered("prop combination", index));
    }
}

} // namespace lanesmith
