#include "app/inspector/lane_inspector.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/format/snippets.h"

namespace lanesmith {

LaneInspector::LaneInspector(Document& document, Preview& preview)
    : m_document(document), m_preview(preview) {
    for (std::size_t index = 0; index < fieldCount; ++index) {
        const auto field = static_cast<Field>(index);
        m_editors[field] = new FieldEditor(field, document, preview, this);
    }
    connect(&preview, &Preview::rolled, this, &LaneInspector::refresh);
}

void LaneInspector::refresh() {
    const LaneSet& selected = m_document.selection().lanes;
    const std::vector<Lane>& lanes = m_document.chunk().lanes;
    QList<FieldEditor*> shown;
    for (const FieldSpec& spec : fieldsOf(selected.empty() ? Lane() : lanes[*selected.begin()])) {
        if (std::ranges::all_of(selected, [&](int lane) { return findField(lanes[lane], spec.field); })) {
            shown << m_editors[spec.field];
            shown.back()->refresh();
        }
    }
    if (shown != m_shown) {
        m_shown = shown;
        emit fieldsChanged();
    }
    emit changed();
}

QString LaneInspector::title() const {
    const LaneSet& selected = m_document.selection().lanes;
    return selected.size() == 1 ? tr("Lane %1").arg(*selected.begin()) : tr("%1 lanes").arg(selected.size());
}

QString LaneInspector::kind() const {
    std::set<LaneKind> kinds;
    for (const int lane : m_document.selection().lanes) {
        kinds.insert(m_preview.terrain()[lane].kind);
    }
    return kinds.size() == 1 ? toQt(nameOf(*kinds.begin())) : QString();
}

std::set<std::string> LaneInspector::distinctProperties() const {
    std::set<std::string> texts;
    for (const int lane : m_document.selection().lanes) {
        texts.insert(propertiesText(m_document.chunk().lanes[lane].extras));
    }
    return texts;
}

QString LaneInspector::properties() const {
    const std::set<std::string> texts = distinctProperties();
    return texts.size() == 1 ? toQt(*texts.begin()) : QString();
}

QString LaneInspector::setProperties(const QString& json) {
    QString refusal;
    m_document.editSelectedLanes(tr("Set Properties"), [&](Lane lane, int) {
        if (Parsed<Extras> read = withProperties(lane.extras, json.toStdString()); read.value) {
            lane.extras = std::move(*read.value);
        } else {
            refusal = linesOf(read.diagnostics);
        }
        return lane;
    });
    return refusal;
}

QString LaneInspector::note() const {
    const LaneSet& selected = m_document.selection().lanes;
    if (selected.size() != 1) {
        return m_shown.isEmpty() ? tr("These lanes have no field in common.")
                                 : tr("A change applies to all of them.");
    }
    const RolledLane& lane = m_preview.terrain()[*selected.begin()];
    if (isMoving(lane.kind)) {
        return tr("Repeats every %1.").arg(amountText(Unit::Ticks, lane.period.count()));
    }
    return lane.kind == LaneKind::Grass ? tr("Safe ground. Paint trees and rocks on its tiles, on the "
                                             "playfield or in the lane list; both block the way.")
                                        : tr("Still water. Paint lily pads on its tiles, on the playfield or "
                                             "in the lane list; only they can be stood on.");
}

} // namespace lanesmith
