#include "app/scenarios/scenario_library.h"

#include "app/document/text.h"
#include "core/analysis/wording.h"
#include "core/edit/ids.h"
#include "core/edit/project_edits.h"
#include "core/run/run_plan.h"
#include "core/run/standard_scenarios.h"

namespace lanesmith {

ScenarioLibrary::ScenarioLibrary(Document& document, Notices& notices)
    : RowModel(ScenarioRow::staticMetaObject), m_document(document), m_notices(notices) {
    connect(&document, &Document::changed, this, &ScenarioLibrary::list);
    connect(&document, &Document::filesChanged, this, &ScenarioLibrary::list);
}

QString ScenarioLibrary::currentId() const {
    return toQt(m_document.selection().scenario);
}

int ScenarioLibrary::currentRow() const {
    const auto& scenarios = m_document.project().scenarios;
    return m_document.hasScenario() ? static_cast<int>(std::distance(
                                          scenarios.begin(), scenarios.find(m_document.selection().scenario)))
                                    : -1;
}

void ScenarioLibrary::selectRow(int row) {
    if (const QString id = rowAt<ScenarioRow>(row).scenarioId; !id.isEmpty()) {
        m_document.select({.scenario = id.toStdString()});
    }
}

void ScenarioLibrary::add() {
    m_document.finishTyping();
    add(tr("New Scenario"), "new-scenario", starterScenario(m_document.project()));
}

void ScenarioLibrary::addStandard() {
    m_document.finishTyping();
    if (const Patch patch = standardOnes(); !patch.scenarios.empty()) {
        m_document.apply(tr("Add Standard Scenarios"), patch,
                         Selection{.scenario = patch.scenarios.begin()->first});
    }
}

void ScenarioLibrary::duplicate() {
    m_document.finishTyping();
    Scenario copy = m_document.scenario();
    for (std::string* title : {&copy.name, &copy.variation}) {
        *title = title->empty() ? *title : tr("%1 copy").arg(toQt(*title)).toStdString();
    }
    add(tr("Duplicate Scenario"), m_document.selection().scenario, std::move(copy));
}

void ScenarioLibrary::remove() {
    m_document.finishTyping();
    m_document.apply(tr("Delete Scenario"), removeScenario(m_document.selection().scenario));
}

QString ScenarioLibrary::rename(const QString& id) {
    const std::string from = m_document.selection().scenario;
    const std::string to = id.trimmed().toStdString();
    if (to == from || from.empty()) {
        return {};
    }
    if (const auto refusal = idRefusal(to)) {
        return toQt(*refusal);
    }
    if (isTaken(to)) {
        return tr("The project already has a scenario with this id.");
    }
    m_document.apply(tr("Rename Scenario"), renameScenario(m_document.project(), from, to),
                     Selection{.scenario = to});
    return {};
}

Patch ScenarioLibrary::standardOnes() const {
    Patch patch;
    for (const auto& [id, scenario] : standardScenarios()) {
        if (!isTaken(id) && !chunksUsedBy(m_document.project(), scenario).empty()) {
            patch.scenarios[id] = scenario;
        }
    }
    return patch;
}

bool ScenarioLibrary::isTaken(const std::string& id) const {
    return m_document.store().isHeldByBrokenFile(id) ||
           std::ranges::any_of(m_document.project().scenarios,
                               [&](const auto& entry) { return sameId(entry.first, id); });
}

void ScenarioLibrary::add(const QString& label, const std::string& wantedId, Scenario scenario) {
    // A project's first scenario would otherwise put an end to the standard ones that it played.
    Patch patch = m_document.project().scenarios.empty() ? standardOnes() : Patch();
    if (!patch.scenarios.empty()) {
        emit m_notices.told(tr("The standard scenarios that this project played were added too."));
    }
    const std::string id = freeId(wantedId, [this](const std::string& other) { return isTaken(other); });
    patch.scenarios[id] = std::move(scenario);
    m_document.apply(label, std::move(patch), Selection{.scenario = id});
}

void ScenarioLibrary::list() {
    const auto& saved = m_document.store().onDisk().project.scenarios;
    std::vector<ScenarioRow> rows;
    for (const auto& [id, scenario] : m_document.project().scenarios) {
        rows.push_back({.scenarioId = toQt(id),
                        .title = toQt(scenarioTitle(m_document.project(), id)),
                        .type = toQt(scenario.type),
                        .finite = scenario.isFinite(),
                        .unsaved = !saved.contains(id) || saved.at(id) != scenario});
    }
    setRows(rows);
    emit listed();
}

} // namespace lanesmith
