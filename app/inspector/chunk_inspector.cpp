#include "app/inspector/chunk_inspector.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"

namespace lanesmith {

ChunkInspector::ChunkInspector(Document& document) : m_document(document) {
    connect(&document, &Document::changed, this, &ChunkInspector::changed);
}

QString ChunkInspector::name() const {
    return toQt(m_document.chunk().name);
}

QString ChunkInspector::tags() const {
    QStringList tags;
    std::ranges::transform(m_document.chunk().tags, std::back_inserter(tags), toQt);
    return tags.join(", ");
}

void ChunkInspector::setName(const QString& name) {
    Chunk edited = m_document.chunk();
    edited.name = name.trimmed().toStdString();
    m_document.editChunk(tr("Set Name"), std::move(edited));
}

void ChunkInspector::setTags(const QString& tags) {
    Chunk edited = m_document.chunk();
    edited.tags.clear();
    for (const QString& typed : tags.split(',')) {
        const std::string tag = typed.trimmed().toStdString();
        if (!tag.empty() && std::ranges::find(edited.tags, tag) == edited.tags.end()) {
            edited.tags.push_back(tag);
        }
    }
    m_document.editChunk(tr("Set Tags"), std::move(edited));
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
