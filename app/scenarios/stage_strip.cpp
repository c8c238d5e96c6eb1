#include "app/scenarios/stage_strip.h"

#include "app/document/text.h"
#include "core/analysis/wording.h"
#include "core/edit/project_edits.h"
#include "core/edit/scenario_edits.h"

namespace lanesmith {

StageStrip::StageStrip(Document& document, const Preview& preview, RunStrip& run)
    : RowModel(StageRow::staticMetaObject), m_document(document), m_preview(preview), m_run(run) {
    connect(&document, &Document::changed, this, &StageStrip::list);
}

void StageStrip::setCurrent(int index) {
    m_document.finishTyping();
    const bool isStage = index >= 0 && index < rowCount();
    m_document.select(
        {.scenario = m_document.selection().scenario, .stage = isStage ? Scope(index) : Scope()});
    Stream run(m_preview.stream().plan(), m_preview.seed());
    for (int count = 0; isStage && count < Preview::mostChunksOfRun && run.placeNext(endlessRow); ++count) {
        if (run.chunks().back().source->stage == index) {
            return m_run.goTo(count);
        }
    }
}

QString StageStrip::currentTitle() const {
    return current() < 0 ? QString() : toQt(stageTitle(m_document.scenario(), current())).simplified();
}

void StageStrip::add() {
    m_document.finishTyping();
    if (canAdd()) {
        const int added = current() >= 0 ? current() + 1 : std::max(rowCount(), 1);
        edit(tr("Add Stage"), withStageAdded(m_document.scenario(), m_document.selection().stage), added);
        setCurrent(added);
    }
}

void StageStrip::remove() {
    m_document.finishTyping();
    if (Scenario scenario = m_document.scenario(); current() >= 0) {
        scenario.stages.erase(scenario.stages.begin() + current());
        scenario.loopStages &= !scenario.stages.empty();
        edit(tr("Remove Stage"), std::move(scenario), {});
    }
}

void StageStrip::moveBy(int places) {
    m_document.finishTyping();
    const int to = current() + places;
    if (Scenario scenario = m_document.scenario(); current() >= 0 && to >= 0 && to < rowCount()) {
        std::swap(scenario.stages[current()], scenario.stages[to]);
        edit(tr("Move Stage"), std::move(scenario), to);
    }
}

void StageStrip::resize(int index, double rows) {
    if (Scenario scenario = m_document.scenario(); index >= 0 && index < rowCount()) {
        scenario.stages[index].rows = std::clamp<Row>(qRound64(rows), 1, limits::maxCurveRow);
        m_document.editScenario(tr("Resize Stage"), std::move(scenario));
    }
}

void StageStrip::edit(const QString& label, Scenario edited, Scope selected) {
    const std::string id = m_document.selection().scenario;
    m_document.apply(label, putScenario(id, std::move(edited)), Selection{.scenario = id, .stage = selected});
}

void StageStrip::list() {
    const Scenario& scenario = m_document.scenario();
    std::vector<StageRow> rows;
    Row first = 0;
    for (int index = 0; const ScenarioStage& stage : scenario.stages) {
        const QString title = toQt(stageTitle(scenario, index++)).simplified();
        const bool endless = visitAt(scenario, first).rows.end == endlessRow;
        const QString span = endless ? tr("from row %1 on").arg(first)
                                     : tr("rows %1 to %2").arg(first).arg(first + stage.rows - 1);
        rows.push_back({title, tr("%1: %2").arg(title, span), static_cast<double>(first),
                        static_cast<double>(stage.rows), endless});
        first += stage.rows;
    }
    setRows(rows);
    emit listed();
}

} // namespace lanesmith
