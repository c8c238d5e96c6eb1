#include "app/editor/preview.h"

#include "app/document/text.h"
#include "core/analysis/wording.h"
#include "core/run/goal.h"
#include "core/run/lane_rules.h"

#include <QRandomGenerator>

namespace lanesmith {
namespace {

constexpr int mostRowsInView = 20;

/// The game's own, once the course is placed as far as that.
std::optional<Row> finishRowOf(const Stream& stream) {
    const bool placedToItsEnd = stream.terrain().rows().end == stream.plan()->sequenceEnd();
    return placedToItsEnd ? goalOf(stream.plan(), stream.seed()).finishRow : std::nullopt;
}

} // namespace

Preview::Preview(Document& document)
    : m_document(document), m_vetting([this] {
          if (!m_showsGuest) {
              roll();
          }
      }),
      m_stream(streamOfSelection()) {
    connect(&document, &Document::selectionChanged, this, [this] {
        // Picking another stage leaves the run as far placed as it is.
        const std::string& scenario = m_document.selection().scenario;
        if (std::exchange(m_scenarioShown, scenario) != scenario || scenario.empty()) {
            m_chunksOfRun = chunksAtATime;
            lookAt({});
        }
        if (m_world && m_world->chunk != m_document.selection().chunk) {
            m_world.reset();
        }
    });
    connect(&document, &Document::opened, &m_playhead, [this] {
        if (m_world) {
            showAsUsual();
        }
        m_playhead.setLoop({});
        m_playhead.rewind();
    });
    connect(&document, &Document::changed, this, &Preview::roll);
    connect(&m_playhead, &Playhead::moved, this, &Stage::looksChanged);
    connect(this, &Preview::columnChanged, this, &Stage::looksChanged);
    roll();
}

void Preview::roll() {
    m_stream = streamOfSelection();
    m_finishRow = finishRowOf(m_stream);
    m_showsGuest = false;
    m_faults = faultsOf(m_document.chunk());
    if (const std::optional<Scenario> scenario = servingScenario(); scenario && m_faults.empty()) {
        RuledLanes lanes;
        applyRules(scenario->rules, m_document.chunk(), m_seed, lanes);
        if (const std::optional<Fault> fault = faultFromRules(lanes)) {
            m_faults.push_back(*fault);
        }
    }
    const LaneSet& selected = m_document.selection().lanes;
    // The camera stays put while the selection is in view, so that a lane never slides from under a click.
    if (!selected.empty() && std::abs(*selected.begin() - framing().centreRow) > mostRowsInView / 2.0 - 1) {
        m_centreRow = *selected.begin();
    }
    emit rolled();
    emit columnChanged();
}

Stream Preview::streamOfSelection() {
    const Project& project = m_document.project();
    m_vetting.follow(project, m_document.scenario());
    if (m_document.hasScenario()) {
        return streamOf(planRun(project, m_document.scenario(), m_vetting.rolls()), m_seed, m_chunksOfRun);
    }
    const std::optional<Scenario> serving = servingScenario();
    RunPlan plan = serving ? *planChunkAsServed(project.settings, m_document.chunk(), *serving)
                           : *planChunkAlone(project.settings, m_document.chunk());
    if (!serving) {
        plan.settings.rules = m_document.chunkRules();
        plan.scenario.fair = !m_world && isPlacedInALoop() ? FairMode::Proven : plan.scenario.fair;
    }
    plan.scenario.theme = m_triedTheme;
    return streamOf(std::make_shared<const RunPlan>(std::move(plan)), m_seed, 1);
}

std::optional<Scenario> Preview::servingScenario() const {
    const auto& scenarios = m_document.project().scenarios;
    const auto found = m_world ? scenarios.find(m_world->scenario) : scenarios.end();
    if (found == scenarios.end() || m_world->stage >= stageCountOf(found->second)) {
        return std::nullopt;
    }
    return recipeOf(found->second, m_world->stage);
}

bool Preview::isPlacedInALoop() const {
    const std::string& id = m_document.selection().chunk;
    return std::ranges::any_of(m_document.project().scenarios, [&](const auto& entry) {
        const Scenario& scenario = entry.second;
        return scenario.loops() && isUsedBy(scenario, id, m_document.chunk());
    });
}

void Preview::showAsServedBy(const std::string& scenarioId, int stage) {
    m_world = {m_document.selection().chunk, scenarioId, stage};
    roll();
}

void Preview::showAsSampledAt(Tick tick) {
    // Lanes idle only toward the loop's end, and until then the two worlds are alike.
    const bool differs = tick > worldLoop - Tick(120 * ticksPerSecond) && isPlacedInALoop();
    m_world = differs ? std::optional(World{m_document.selection().chunk}) : std::nullopt;
    roll();
}

void Preview::showAsUsual() {
    m_world.reset();
    roll();
}

QString Preview::worldText() const {
    if (!m_world || !showsChunk()) {
        return {};
    }
    const std::optional<Scenario> scenario = servingScenario();
    if (!scenario) {
        return tr("Without the loop, as it is sampled");
    }
    return (scenario->rules.empty() ? tr("As “%1” serves it") : tr("With the lane rules of “%1”"))
        .arg(toQt(scenarioTitle(m_document.project(), m_world->scenario)).simplified());
}

void Preview::tryTheme(const std::string& id) {
    if (std::exchange(m_triedTheme, id) != id && !m_showsGuest) {
        roll();
    }
}

void Preview::showGuest(Stream guest) {
    lookAt({});
    m_document.selectLanes({});
    m_stream = std::move(guest);
    m_finishRow = finishRowOf(m_stream);
    m_showsGuest = true;
    m_faults.clear();
    emit rolled();
    emit columnChanged();
}

void Preview::placeThrough(int index) {
    if (index >= m_chunksOfRun) {
        m_chunksOfRun = std::min(index + chunksAtATime, mostChunksOfRun);
        roll();
    }
}

void Preview::lookAt(RowSpan rows) {
    if (std::exchange(m_lookedAt, rows) != rows) {
        emit lookedElsewhere();
        emit looksChanged();
    }
}

const Lane& Preview::laneOn(Row row) const {
    static const Lane grass;
    const PlacedChunk* placed = m_stream.chunkAt(row);
    return placed != nullptr ? placed->laneAt(row) : grass;
}

Framing Preview::framing() const {
    if (!m_lookedAt.empty()) {
        // Its neighbours show, and so do the seams.
        const auto shown = static_cast<double>(std::clamp<Row>(m_lookedAt.size() + 6, 14, mostRowsInView));
        return {static_cast<double>(m_lookedAt.begin + m_lookedAt.end - 1) / 2, shown};
    }
    return framingOfChunk(terrain().rows(), m_centreRow);
}

Framing framingOfChunk(RowSpan rows, double centreRow) {
    const double nearEdge = static_cast<double>(rows.begin) - 1.5;
    const auto all = static_cast<double>(rows.size() + 2);
    const double shown = std::min<double>(all, mostRowsInView);
    return {nearEdge + std::clamp(centreRow - nearEdge, shown / 2, all - shown / 2), std::max(shown, 8.0)};
}

Overlay Preview::overlay() const {
    const LaneSet& selected = m_document.selection().lanes;
    const RowSpan rows = terrain().rows();
    Overlay overlay{.figures = {{.x = column() + 0.5, .row = static_cast<double>(rows.begin - 1)}},
                    .selectedRows = {selected.begin(), selected.end()},
                    .column = column(),
                    .litRows = RowSpan{rows.begin - 1, rows.end + 1},
                    .finishRow = m_finishRow};
    if (const int layer = m_document.selection().part.layer;
        selected.size() == 1 && showsChunk() && laneOn(*selected.begin()).layer(layer).preset->stands()) {
        overlay.paintedLayer = layer;
    }
    for (const auto& decorator : m_decorators) {
        decorator(overlay);
    }
    return overlay;
}

const Fault* Preview::faultOfLane(int lane) const {
    const auto found = std::ranges::find(m_faults, lane, &Fault::lane);
    return found == m_faults.end() ? nullptr : &*found;
}

void Preview::setSeed(Seed seed) {
    m_seed = seed;
    roll();
}

QString Preview::setSeedText(const QString& text) {
    bool isSeed = false;
    const Seed seed = text.trimmed().toULongLong(&isSeed);
    if (!isSeed) {
        return tr("A seed is a whole number from 0 to %1.").arg(~Seed{0});
    }
    setSeed(seed);
    return {};
}

void Preview::rollSeed() {
    // Short enough to read out to a colleague.
    constexpr int seeds = 100'000;
    setSeed((m_seed + QRandomGenerator::global()->bounded(1, seeds)) % seeds);
}

int Preview::column() const {
    return std::min(m_column.value_or(rules().startColumnOf(columnCount())), columnCount() - 1);
}

void Preview::setColumn(int column) {
    m_column = std::clamp(column, 0, columnCount() - 1);
    emit columnChanged();
}

} // namespace lanesmith
