#include "app/inspector/chunk_inspector.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "app/library/typed_tags.h"
#include "core/edit/project_edits.h"
#include "core/run/run_plan.h"

namespace lanesmith {

ChunkInspector::ChunkInspector(Document& document) : m_document(document) {
    connect(&document, &Document::changed, this, &ChunkInspector::changed);
}

QString ChunkInspector::name() const {
    return toQt(m_document.chunk().name);
}

QString ChunkInspector::tags() const {
    return tagsText(m_document.chunk().tags);
}

void ChunkInspector::setTags(const QString& tags) {
    Chunk edited = m_document.chunk();
    // The spellings that it keeps stay as they are, and one that only it has can be changed.
    TagSet known = tagsOf(m_document.project(), m_document.selection().chunk);
    for (const QString& part : tags.split(',')) {
        if (const std::string tag = part.trimmed().toStdString(); std::ranges::count(edited.tags, tag) > 0) {
            known.insert(tag);
        }
    }
    edited.tags = readTags(tags, std::move(known));
    m_document.editChunk(tr("Set Tags"), std::move(edited));
}

void ChunkInspector::setDifficulty(int difficulty) {
    Chunk edited = m_document.chunk();
    edited.statedDifficulty = difficulty;
    m_document.editChunk(tr("Set Difficulty"), std::move(edited));
}

QString ChunkInspector::setDifficultyText(const QString& text) {
    const TypedValue typed = readTyped(text, Unit::Count, {-limits::maxDifficulty, limits::maxDifficulty},
                                       m_document.chunk().difficulty());
    if (typed.value) {
        setDifficulty(static_cast<int>(*typed.value));
    }
    return typed.refusal;
}

bool ChunkInspector::draws(const Scenario& scenario) const {
    return isDrawnBy(scenario, m_document.selection().chunk, m_document.chunk());
}

bool ChunkInspector::wantsCurve(const Scenario& scenario) const {
    return !scenario.hasCurve() && draws(scenario) &&
           difficultiesInPool(m_document.project(), scenario).size() > 1;
}

QString ChunkInspector::difficultyNote() const {
    const bool matters = std::ranges::any_of(m_document.project().scenarios, [&](const auto& entry) {
        return entry.second.hasCurve() && draws(entry.second);
    });
    return matters ? QString()
                   : tr("It changes no run yet: no scenario that draws this chunk has a difficulty curve.");
}

bool ChunkInspector::canAddCurves() const {
    return !difficultyNote().isEmpty() &&
           std::ranges::any_of(m_document.project().scenarios,
                               [&](const auto& entry) { return wantsCurve(entry.second); });
}

void ChunkInspector::addCurves() {
    m_document.finishTyping();
    Patch patch;
    for (const auto& [id, scenario] : m_document.project().scenarios) {
        if (wantsCurve(scenario)) {
            patch.scenarios[id] = withRamp(scenario, m_document.project());
        }
    }
    m_document.apply(tr("Add Curve"), std::move(patch));
}

void ChunkInspector::setWidth(int width) {
    // Starting from before the drag means that narrowing and widening again loses no trees.
    m_document.editChunk(tr("Set Width"), withWidth(m_document.chunkBeforeGesture(), width));
}

QString ChunkInspector::setWidthText(const QString& text) {
    const TypedValue typed =
        readTyped(text, Unit::Count, {limits::minWidth, limits::maxWidth}, m_document.chunk().width());
    if (typed.value) {
        setWidth(static_cast<int>(*typed.value));
    }
    return typed.refusal;
}

} // namespace lanesmith
