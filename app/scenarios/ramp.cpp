#include "app/scenarios/ramp.h"

#include "app/document/text.h"
#include "core/analysis/draw_checks.h"
#include "core/edit/project_edits.h"
#include "core/edit/scenario_edits.h"
#include "core/run/draw.h"

namespace lanesmith {
namespace {

constexpr Row fewestRowsPlotted = 100;

double onPlot(std::int64_t number) {
    return static_cast<double>(number);
}

} // namespace

Ramp::Ramp(Document& document, const Preview& preview) : m_document(document), m_preview(preview) {
    connect(&preview, &Preview::rolled, this, &Ramp::plot);
    connect(&document, &Document::historyChanged, this, [this] {
        if (!m_document.inGesture()) {
            plot();
        }
    });
}

void Ramp::startCurve() {
    m_document.editScenario(
        tr("Add Curve"), withRamp(m_document.scenario(), m_document.project(), m_document.selection().stage));
}

void Ramp::addKey(QPointF at) {
    m_document.editScenario(
        tr("Add Curve Key"),
        withCurveKey(m_document.scenario(), qRound64(at.x()) - origin(), qRound(at.y()), scope()));
}

void Ramp::moveKey(int index, QPointF to) {
    if (index >= 0 && index < std::ssize(curveOf(m_document.scenario(), scope()))) {
        m_document.editScenario(tr("Move Curve Key"),
                                withCurveKeyMoved(m_document.scenario(), index, qRound64(to.x()) - origin(),
                                                  qRound(to.y()), scope()));
    }
}

void Ramp::removeKey(int index) {
    Scenario scenario = m_document.scenario();
    if (std::vector<CurveKey>& curve = curveOf(scenario, scope()); index >= 0 && index < std::ssize(curve)) {
        curve.erase(curve.begin() + index);
        m_document.editScenario(tr("Remove Curve Key"), std::move(scenario));
    }
}

void Ramp::setVariance(int variance) {
    Scenario scenario = m_document.scenario();
    scenario.variance = std::clamp(variance, 0, limits::maxDifficulty);
    m_document.editScenario(tr("Change Variance"), std::move(scenario));
}

Scope Ramp::scope() const {
    const Scope stage = m_document.selection().stage;
    return curveOf(m_document.scenario(), stage).empty() ? Scope() : stage;
}

Row Ramp::origin() const {
    Row first = 0;
    for (const ScenarioStage& earlier : std::span(m_document.scenario().stages).first(scope().value_or(0))) {
        first += earlier.rows;
    }
    return first;
}

void Ramp::plot() {
    if (!m_document.hasScenario() || m_preview.showsGuest()) {
        return;
    }
    if (!m_document.inGesture()) {
        fitExtent();
    }
    plotKeys();
    plotSteps();
    plotStock();
    plotDrawn();
    emit plotted();
}

void Ramp::fitExtent() {
    const std::vector<CurveKey>& curve = plan().scenario.curve;
    std::set<int> levels{defaultDifficulty, 5};
    for (const PlannedChunk& planned : plan().chunks) {
        levels.insert(planned.chunk.difficulty());
    }
    for (const Scope each : scopesOf(plan().scenario)) {
        std::ranges::transform(curveOf(plan().scenario, each), std::inserter(levels, levels.end()),
                               &CurveKey::difficulty);
    }
    // There is room beyond the last key and above the hardest, for a drag to go on into.
    const Row lastKey = std::max(curve.empty() ? 0 : curve.back().row, lapOf(plan().scenario));
    const Row rows = isFinite() ? std::max(plan().sequenceEnd(), lapOf(plan().scenario))
                                : std::max({lastKey * 5 / 4, plan().sequenceEnd(), fewestRowsPlotted});
    m_extent = {QPointF(0, *levels.begin() - 0.75), QPointF(onPlot(rows), *levels.rbegin() + 1)};
}

void Ramp::plotKeys() {
    std::vector<CurveKey> curve = curveOf(plan().scenario, scope());
    std::ranges::for_each(curve, [first = origin()](CurveKey& key) { key.row += first; });
    const Row end = std::min<Row>(qRound64(m_extent.right()),
                                  scope() ? visitAt(plan().scenario, origin()).rows.end : endlessRow);
    std::vector<Mark> marks;
    for (std::size_t index = 0; index < curve.size() && !isFinite(); ++index) {
        const CurveKey& key = curve[index];
        const CurveKey next =
            index + 1 < curve.size() ? curve[index + 1] : CurveKey{std::max(end, key.row), key.difficulty};
        marks.push_back({.from = onPlot(key.row),
                         .to = onPlot(next.row),
                         .level = onPlot(key.difficulty),
                         .endLevel = onPlot(next.difficulty),
                         .tip = tr("Row %1: difficulty %2").arg(key.row).arg(key.difficulty)});
    }
    m_keys.assign(marks);
}

void Ramp::plotSteps() {
    constexpr Row mostSamples = 500;
    const Row end = isFinite() ? 0 : qRound64(m_extent.right());
    const Row stride = std::max<Row>(ceilDiv(end, mostSamples), 1);
    std::vector<Mark> marks;
    std::pair<int, std::optional<int>> last;
    for (Row row = plan().sequenceEnd(); row < end; row += stride) {
        const int stage = visitAt(plan().scenario, row).stage;
        const std::optional<int> difficulty = difficultyIn(plan().scenario, row);
        if (const std::pair step(stage, difficulty); std::exchange(last, step) != step && difficulty) {
            marks.push_back({.from = onPlot(row),
                             .level = onPlot(*difficulty),
                             .amiss = !anyChunkFits(plan(), stage, *difficulty)});
        }
        if (difficulty) {
            marks.back().to = onPlot(std::min(row + stride, end));
        }
    }
    m_steps.assign(marks);
}

void Ramp::plotStock() {
    std::map<int, QStringList> idsByDifficulty;
    std::set<std::string_view> counted;
    qsizetype most = 1;
    for (const PlannedChunk& planned : plan().chunks) {
        if (planned.weight > 0 && m_document.selection().stage.value_or(planned.stage) == planned.stage &&
            counted.insert(planned.id).second) {
            most = std::max(most, (idsByDifficulty[planned.chunk.difficulty()] << toQt(planned.id)).size());
        }
    }
    constexpr int mostNamed = 12;
    std::vector<Mark> marks;
    marks.reserve(idsByDifficulty.size());
    for (const auto& [difficulty, ids] : idsByDifficulty) {
        marks.push_back(
            {.from = onPlot(ids.size()),
             .to = onPlot(ids.size()) / onPlot(most),
             .level = onPlot(difficulty),
             .tip = tr("Difficulty %1: %2")
                        .arg(difficulty)
                        .arg(ids.mid(0, mostNamed).join(", ") + (ids.size() > mostNamed ? "…" : ""))});
    }
    m_stock.assign(marks);
}

void Ramp::plotDrawn() {
    std::vector<Mark> marks;
    Stream stream(m_preview.stream().plan(), m_preview.seed());
    for (; marks.size() < Preview::mostChunksOfRun && stream.placeNext(); stream.retireOldest()) {
        const PlacedChunk& placed = stream.chunks().front();
        if (onPlot(placed.rows.begin) >= m_extent.right()) {
            break;
        }
        marks.push_back({.from = onPlot(placed.rows.begin),
                         .to = std::min(onPlot(placed.rows.end), m_extent.right()),
                         .level = onPlot(placed.source->chunk.difficulty()),
                         .tip = tr("This seed places %1 at row %2. Click to look at it.")
                                    .arg(toQt(placed.source->id))
                                    .arg(placed.rows.begin)});
    }
    m_drawn.assign(marks);
}

} // namespace lanesmith
