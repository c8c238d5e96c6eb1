#include "app/inspector/chunk_inspector.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/format/snippets.h"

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

QString ChunkInspector::properties() const {
    return toQt(propertiesText(m_document.chunk().extras));
}

void ChunkInspector::setTags(const QString& tags) {
    Chunk edited = m_document.chunk();
    edited.tags = withTypedTags({}, tags);
    m_document.editChunk(tr("Set Tags"), std::move(edited));
}

QString ChunkInspector::setProperties(const QString& json) {
    Chunk edited = m_document.chunk();
    Parsed<Extras> read = withProperties(edited.extras, json.toStdString());
    if (!read.value) {
        return linesOf(read.diagnostics);
    }
    edited.extras = std::move(*read.value);
    m_document.editChunk(tr("Set Properties"), std::move(edited));
    return {};
}

void ChunkInspector::setDifficulty(int difficulty) {
    Chunk edited = m_document.chunk();
    edited.statedDifficulty = difficulty;
    m_document.editChunk(tr("Set Difficulty"), std::move(edited));
}

QString ChunkInspector::setDifficultyText(const QString& text) {
    const TypedValue typed = readTyped(text, Unit::Count, {-limits::maxDifficulty, limits::maxDifficulty});
    if (typed.value) {
        setDifficulty(static_cast<int>(*typed.value));
    }
    return typed.refusal;
}

void ChunkInspector::setWidth(int width) {
    // Starting from before the drag means that narrowing and widening again loses no trees.
    m_document.editChunk(tr("Set Width"), withWidth(m_document.chunkBeforeGesture(), width));
}

QString ChunkInspector::setWidthText(const QString& text) {
    const TypedValue typed = readTyped(text, Unit::Count, {limits::minWidth, limits::maxWidth});
    if (typed.value) {
        setWidth(static_cast<int>(*typed.value));
    }
    return typed.refusal;
}

} // namespace lanesmith
