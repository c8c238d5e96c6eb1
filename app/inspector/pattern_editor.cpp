#include "app/inspector/pattern_editor.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/edit/lane_edits.h"
#include "core/edit/pattern_edits.h"

namespace lanesmith {

PatternEditor::PatternEditor(Document& document, const Preview& preview)
    : RowModel(PatternRow::staticMetaObject), m_document(document), m_preview(preview) {
    connect(&preview, &Preview::rolled, this, &PatternEditor::list);
}

bool PatternEditor::isPossible() const {
    return m_document.selection().lanes.size() == 1 && m_document.selection().part.object < 0 &&
           selectedLayer().preset->respaced != nullptr;
}

const Layer& PatternEditor::selectedLayer() const {
    return m_document.chunk().lanes[selectedLane()].layer(m_document.selection().part.layer);
}

void PatternEditor::open(int index) {
    m_document.selectPart({m_document.selection().part.layer, index});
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
         [](Layer layer, const RolledLayer& rolled) { return withObjectAdded(std::move(layer), rolled); });
}

void PatternEditor::remove(int index) {
    m_document.finishTyping();
    edit(tr("Remove Object"),
         [&](Layer layer, const RolledLayer&) { return withoutObject(std::move(layer), index); });
}

QString PatternEditor::setPhase(int index, const QString& text) {
    const Tick period = m_preview.terrain()[selectedLane()].layer(m_document.selection().part.layer).period;
    return setField(index, Field::Phase, {0, period.count() - 1}, text);
}

QString PatternEditor::setLength(int index, const QString& text) {
    return setField(index, Field::Length, generalSpec(Field::Length).limits, text);
}

QString PatternEditor::setField(int index, Field field, Range limits, const QString& text) {
    const TypedValue typed = readTyped(text, generalSpec(field).unit, limits);
    if (typed.value) {
        edit(field == Field::Phase ? tr("Move Object") : tr("Resize Object"), [&](Layer layer,
                                                                                  const RolledLayer&) {
            layer.objects[index] = withSetting(layer.objects[index], field, Setting::fixed(*typed.value));
            return layer;
        });
    }
    return typed.refusal;
}

void PatternEditor::edit(const QString& label,
                         const std::function<Layer(Layer, const RolledLayer&)>& change) {
    if (isPossible()) {
        m_document.editSelectedLanes(
            label, [&, layer = m_document.selection().part.layer](Lane lane, int index) {
                lane.layer(layer) = change(lane.layer(layer), m_preview.terrain()[index].layer(layer));
                return lane;
            });
    }
}

void PatternEditor::list() {
    std::vector<PatternRow> rows;
    for (const Part& object : isPossible() ? std::span(selectedLayer().objects) : std::span<const Part>()) {
        rows.push_back({rangeText(Unit::Ticks, object.settings[Field::Phase].range),
                        rangeText(Unit::Tiles, object.settings[Field::Length].range),
                        object.pulses || !object.thing.empty()});
    }
    setRows(rows);
    emit changed();
}

} // namespace lanesmith
