#include "app/inspector/lane_inspector.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"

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
    const PartIndex at = m_document.selection().part;
    QList<FieldEditor*> shown;
    QList<FieldEditor*> ofPulse;
    for (const FieldSpec& spec :
         selected.empty() ? std::span<const FieldSpec>() : fieldsOf(lanes[*selected.begin()].part(at))) {
        if (std::ranges::all_of(selected,
                                [&](int lane) { return findField(lanes[lane].part(at), spec.field); })) {
            (isOfPulse(spec.field) ? ofPulse : shown) << m_editors[spec.field];
            m_editors[spec.field]->refresh();
        }
    }
    if (shown != m_shown || ofPulse != m_shownOfPulse) {
        m_shown = shown;
        m_shownOfPulse = ofPulse;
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

QString LaneInspector::note() const {
    const LaneSet& selected = m_document.selection().lanes;
    if (selected.size() != 1) {
        return m_shown.isEmpty() ? tr("These lanes have no field in common.")
                                 : tr("A change applies to all of them.");
    }
    const RolledLane& lane = m_preview.terrain()[*selected.begin()];
    const PartIndex at = m_document.selection().part;
    const Preset& preset = *m_document.chunk().lanes[*selected.begin()].part(at).preset;
    if (preset.motion == Motion::OfPattern) {
        return tr("Object %1 of the pattern. A pulse of its own takes the place of its layer’s.")
            .arg(at.object);
    }
    if (preset.motion == Motion::Rides) {
        return tr("Kills. It rides the lane’s own objects, and shares their rolls.");
    }
    if (preset.motion == Motion::Surface) {
        return tr("Bears the player everywhere, and carries them off the field.");
    }
    if (preset.moves()) {
        return (at.layer > 0 ? tr("Kills. Repeats every %1.") : tr("Repeats every %1."))
            .arg(amountText(Unit::Ticks, lane.layer(at.layer).period.count()));
    }
    if (at.layer > 0) {
        return (preset.role == Role::Kills ? tr("Kills. %1") : tr("Blocks the way, and harms nobody. %1"))
            .arg(tr("Click a tile of the lane on the playfield to put one there."));
    }
    return lane.kind == LaneKind::Grass ? tr("Safe ground. Paint trees and rocks on its tiles, on the "
                                             "playfield or in the lane list; both block the way.")
                                        : tr("Still water. Paint lily pads on its tiles, on the playfield or "
                                             "in the lane list; only they can be stood on.");
}

} // namespace lanesmith
