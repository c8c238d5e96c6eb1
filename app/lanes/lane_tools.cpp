#include "app/lanes/lane_tools.h"

#include "app/document/loss_reporter.h"
#include "app/document/text.h"
#include "app/lanes/lane_list.h"
#include "core/edit/rule_edits.h"
#include "core/format/snippets.h"
#include "core/run/standard_scenarios.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lanesmith {

LaneTools::LaneTools(Document& document, const Preview& preview, Notices& notices)
    : m_document(document), m_preview(preview), m_notices(notices) {
    connect(&document, &Document::opened, this, &LaneTools::listPatterns);
    connect(&document, &Document::projectChanged, this, [this](const Patch& parts) {
        if (!parts.scenarios.empty()) {
            listPatterns();
        }
    });
}

void LaneTools::copy() {
    m_document.finishTyping();
    const Chunk& chunk = m_document.chunk();
    QGuiApplication::clipboard()->setText(toQt(
        writeLanes(copyOfLanes(chunk, m_document.selection().lanes), chunk.width(), m_document.catalogue())));
}

void LaneTools::cut() {
    copy();
    m_document.editChunk(tr("Cut Lanes"), withoutLanes(m_document.chunk(), m_document.selection().lanes),
                         LaneSet());
}

void LaneTools::paste() {
    m_document.finishTyping();
    Parsed<std::vector<Lane>> read = readLanes(QGuiApplication::clipboard()->text().toStdString(),
                                               tr("The clipboard").toStdString(), m_document.catalogue());
    if (!read.value) {
        emit m_notices.failed(tr("No lanes were pasted"), linesOf(read.diagnostics));
        return;
    }
    const Chunk& chunk = m_document.chunk();
    const auto count = static_cast<int>(read.value->size());
    if (chunk.laneCount() + count > limits::maxLanes) {
        emit m_notices.failed(tr("No lanes were pasted"),
                              tr("A chunk has at most %1 lanes.").arg(limits::maxLanes));
        return;
    }
    const int first = placeAfter(m_document.selection().lanes, chunk);
    m_document.editChunk(tr("Paste Lanes"), withLanesInserted(chunk, first, *read.value),
                         laneRun(first, count));
    const std::vector<Lane> pasted = copyOfLanes(m_document.chunk(), m_document.selection().lanes);
    if (const QString lost = textOf(lossesBetween(*read.value, pasted)); !lost.isEmpty()) {
        m_notices.setLoss(tr("This chunk is narrower, so the paste left out %1.").arg(lost));
    }
    if (!read.diagnostics.empty()) {
        emit m_notices.warned(linesOf(read.diagnostics));
    }
}

void LaneTools::mirror() {
    m_document.finishTyping();
    m_document.editChunk(tr("Mirror Chunk"), mirrored(m_document.chunk()));
}

void LaneTools::reverse() {
    m_document.finishTyping();
    LaneSet followed;
    for (const int lane : m_document.selection().lanes) {
        followed.insert(m_document.chunk().laneCount() - 1 - lane);
    }
    m_document.editChunk(tr("Reverse Chunk"), reversed(m_document.chunk()), followed);
}

void LaneTools::listPatterns() {
    std::vector<NamedRules> patterns;
    for (const auto* scenarios : {&standardScenarios(), &m_document.project().scenarios}) {
        for (const auto& [id, scenario] : *scenarios) {
            if (!scenario.rules.empty() &&
                std::ranges::find(patterns, scenario.rules, &NamedRules::rules) == patterns.end()) {
                const std::string name = joinPlaces(scenario.type, scenario.variation);
                patterns.push_back({toQt(name.empty() ? id : name), scenario.rules});
            }
        }
    }
    if (patterns != m_patterns) {
        m_patterns = std::move(patterns);
        emit patternsChanged();
    }
}

QStringList LaneTools::patterns() const {
    QStringList names;
    std::ranges::transform(m_patterns, std::back_inserter(names), &NamedRules::name);
    return names;
}

void LaneTools::applyPattern(int index) {
    m_document.finishTyping();
    const auto& [name, rules] = m_patterns.at(index);
    const Chunk& chunk = m_document.chunk();
    const LaneSet& selected = m_document.selection().lanes;
    RulesApplied applied = withRulesApplied(
        chunk, rules, selected.empty() ? laneRun(0, chunk.laneCount()) : selected, m_preview.seed());
    if (applied.trouble && applied.trouble->isError()) {
        const bool tooFew = applied.trouble->kind == RuleTrouble::Kind::TooFewLanes && !selected.empty();
        emit m_notices.told(tooFew ? tr("“%1” needs more lanes of its kind than are selected.").arg(name)
                                   : tr("“%1” does not fit: %2.").arg(name, toQt(applied.trouble->cause())));
        return;
    }
    const QString lost = textOf(lossesBetween(chunk.lanes, applied.chunk.lanes));
    m_document.editChunk(tr("Apply Pattern"), std::move(applied.chunk));
    if (!lost.isEmpty()) {
        m_notices.setLoss(tr("The pattern replaced %1.").arg(lost));
    }
}

} // namespace lanesmith
