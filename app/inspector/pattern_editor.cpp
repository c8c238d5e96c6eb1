#include "app/inspector/pattern_editor.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/edit/pattern_edits.h"

namespace lanesmith {

PatternEditor::PatternEditor(Document& document, const Preview& preview)
    : RowModel(PatternRow::staticMetaObject), m_document(document), m_preview(preview) {
    connect(&preview, &Preview::rolled, this, &PatternEditor::list);
}

bool PatternEditor::isPossible() const {
    return m_document.selection().lanes.size() == 1 &&
           allowsPattern(m_document.chunk().lanes[selectedLane()].kind);
}

void PatternEditor::setExplicit(bool placedByHand) {
    m_document.finishTyping();
    if (placedByHand != (rowCount() > 0)) {
        edit(placedByHand ? tr("Place One by One") : tr("Return to Bursts"),
             placedByHand ? asPattern : asBursts);
    }
}

void PatternEditor::add() {
    m_document.finishTyping();
    edit(tr("Add Object"),
         [](Lane lane, const RolledLane& rolled) { return withObjectAdded(std::move(lane), rolled); });
}

void PatternEditor::remove(int index) {
    m_document.finishTyping();
    edit(tr("Remove Object"),
         [&](Lane lane, const RolledLane&) { return withoutObject(std::move(lane), index); });
}

QString PatternEditor::setPhase(int index, const QString& text) {
    const TypedValue typed =
        readTyped(text, Unit::Ticks, {0, m_preview.terrain()[selectedLane()].period.count() - 1});
    if (typed.value) {
        edit(tr("Move Object"), [&](Lane lane, const RolledLane&) {
            lane.pattern[index].phase = Tick(*typed.value);
            return lane;
        });
    }
    return typed.refusal;
}

QString PatternEditor::setLength(int index, const QString& text) {
    const FieldSpec& spec = *findField(m_preview.terrain()[selectedLane()].kind, Field::Length);
    const TypedValue typed = readTyped(text, spec.unit, spec.limits, spec.step);
    if (typed.value) {
        edit(tr("Resize Object"), [&](Lane lane, const RolledLane&) {
            return withObjectResized(std::move(lane), index, milliTiles(*typed.value));
        });
    }
    return typed.refusal;
}

void PatternEditor::edit(const QString& label, const std::function<Lane(Lane, const RolledLane&)>& change) {
    if (isPossible()) {
        m_document.editSelectedLanes(
            label, [&](Lane lane, int index) { return change(std::move(lane), m_preview.terrain()[index]); });
    }
}

void PatternEditor::list() {
    std::vector<PatternRow> rows;
    if (isPossible()) {
        for (const Emission& object : m_document.chunk().lanes[selectedLane()].pattern.objects()) {
            rows.push_back({QString::number(object.phase.count()),
                            toQt(valueText(Unit::Tiles, inMilliTiles(object.length)))});
        }
    }
    setRows(rows);
    emit changed();
}

} // namespace lanesmith
