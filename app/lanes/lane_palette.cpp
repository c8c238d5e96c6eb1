#include "app/lanes/lane_palette.h"

#include "app/document/text.h"
#include "app/editor/lane_look.h"
#include "app/lanes/lane_list.h"
#include "core/edit/catalogue_edits.h"
#include "core/edit/following.h"
#include "core/edit/layer_edits.h"
#include "core/edit/project_edits.h"
#include "core/world/faults.h"

namespace lanesmith {
namespace {

struct PlainLayer {
    const Preset* preset;
    const char* label;
};

constexpr std::array plainLayers{
    PlainLayer{&layers::moving, QT_TRANSLATE_NOOP("lanesmith::LanePalette", "Hazard That Moves")},
    PlainLayer{&layers::standing, QT_TRANSLATE_NOOP("lanesmith::LanePalette", "Hazard That Stands")},
    PlainLayer{&layers::riding, QT_TRANSLATE_NOOP("lanesmith::LanePalette", "Hazard That Rides Each Object")},
    PlainLayer{&layers::blocking, QT_TRANSLATE_NOOP("lanesmith::LanePalette", "Barrier")},
};

std::string idIn(const QVariantMap& entry) {
    return entry["id"].toString().toStdString();
}

QVariantMap entryFor(const std::string& id, const Lane& lane, int layer, const Catalogue& catalogue) {
    const LaneLook look = lookOf(lane, catalogue, layer);
    return {{"id", toQt(id)},
            {"isLayer", layer > 0},
            {"label", look.label},
            {"icon", look.icon},
            {"ink", look.object}};
}

QVariantMap entryFor(const LaneType& type, const Catalogue& catalogue) {
    Lane lane = type.lane;
    lane.type = type.id;
    return entryFor(type.id, lane, 0, catalogue);
}

QVariantMap entryFor(const Thing& thing, const Catalogue& catalogue) {
    Layer layer = *thing.layer;
    layer.thing = thing.id;
    return entryFor(thing.id, withLayerAdded({}, std::move(layer)), 1, catalogue);
}

bool hasLayerOf(const Catalogue& catalogue, const std::string& id) {
    const Thing* thing = findById(catalogue.things, id);
    return thing != nullptr && thing->layer;
}

/// What stands nowhere would not show.
template <std::derived_from<Layer> T>
T standingSomewhere(T layer, int width) {
    const bool empty = layer.columns.empty() && layer.settings[Field::RolledCount].range.max == 0;
    if (layer.preset->stands() && layer.preset->look != ObjectKind::Tree && empty) {
        layer.columns.set(width / 2);
    }
    return layer;
}

} // namespace

LanePalette::LanePalette(Document& document) : m_document(document) {
    connect(&document, &Document::opened, this, &LanePalette::list);
    connect(&document, &Document::projectChanged, this, [this](const Patch& parts) {
        if (parts.settings) {
            list();
        }
    });
    connect(&document, &Document::changed, this, &LanePalette::listLayers);
    list();
}

Catalogue LanePalette::catalogueWith(const QVariantMap& entry) const {
    const Catalogue& own = m_document.catalogue();
    const bool has = entry["isLayer"].toBool() ? hasLayerOf(own, idIn(entry))
                                               : findById(own.laneTypes, idIn(entry)) != nullptr;
    return has ? own : withReady(own, idIn(entry));
}

void LanePalette::addLane(const QVariantMap& entry) {
    m_document.finishTyping();
    const Chunk& chunk = m_document.chunk();
    if (!m_document.hasChunk() || chunk.laneCount() == limits::maxLanes) {
        return;
    }
    const Catalogue catalogue = catalogueWith(entry);
    const bool isLayer = entry["isLayer"].toBool();
    const Lane lane =
        isLayer ? withLayerAdded({}, standingSomewhere(layerOfThing(idIn(entry), catalogue), chunk.width()))
                : standingSomewhere(laneOfType(idIn(entry), catalogue), chunk.width());
    const int index = placeAfter(m_document.selection().lanes, chunk);
    commit(tr("Add Lane"), catalogue, withLanesInserted(chunk, index, {lane}), index, isLayer ? 1 : 0);
}

void LanePalette::addLayer(const QVariantMap& entry) {
    m_document.finishTyping();
    if (m_layers.isEmpty()) {
        return;
    }
    Chunk chunk = m_document.chunk();
    const int index = *m_document.selection().lanes.begin();
    const bool plain = entry.contains("plain");
    const Catalogue catalogue = plain ? m_document.catalogue() : catalogueWith(entry);
    Layer layer = plain ? starterLayer(*plainLayers.at(entry["plain"].toInt()).preset, chunk.width())
                        : standingSomewhere(layerOfThing(idIn(entry), catalogue), chunk.width());
    Lane& lane = chunk.lanes[index];
    lane = withLayerAdded(std::move(lane), std::move(layer));
    const int added = lane.layerCount() - 1;
    commit(tr("Add Layer"), catalogue, std::move(chunk), index, added);
}

void LanePalette::commit(const QString& label, Catalogue catalogue, Chunk chunk, int lane, int layer) {
    const std::string id = m_document.selection().chunk;
    Patch patch = putChunk(id, std::move(chunk));
    // A chunk that is in no project gets a copy that follows nothing.
    if (m_document.hasSettingsFile() && catalogue != m_document.catalogue()) {
        patch.settings = m_document.project().settings;
        patch.settings->catalogue = std::move(catalogue);
    }
    m_document.apply(label, std::move(patch), Selection{.chunk = id, .lanes = {lane}, .part = {layer}});
}

void LanePalette::list() {
    const Catalogue& own = m_document.catalogue();
    m_own.clear();
    m_ready.clear();
    for (const Catalogue* catalogue : {&own, &readyCatalogue()}) {
        QVariantList& entries = catalogue == &own ? m_own : m_ready;
        for (const LaneType& type : catalogue->laneTypes) {
            if (catalogue == &own || findById(own.laneTypes, type.id) == nullptr) {
                entries << entryFor(type, own);
            }
        }
        for (const Thing& thing : catalogue->things) {
            if (thing.layer && belongsOn(*thing.layer, {}) &&
                (catalogue == &own || !hasLayerOf(own, thing.id))) {
                entries << entryFor(thing, own);
            }
        }
    }
    emit changed();
}

void LanePalette::listLayers() {
    const LaneSet& selected = m_document.selection().lanes;
    const Lane* lane = selected.size() == 1 ? &m_document.chunk().lanes[*selected.begin()] : nullptr;
    const Catalogue& own = m_document.catalogue();
    QVariantList entries;
    if (lane != nullptr && lane->layers.size() < limits::maxLayers) {
        for (const Catalogue* catalogue : {&own, &readyCatalogue()}) {
            for (const Thing& thing : catalogue->things) {
                if (thing.layer && belongsOn(*thing.layer, *lane) &&
                    (catalogue == &own || !hasLayerOf(own, thing.id))) {
                    entries << entryFor(thing, own);
                }
            }
        }
        for (int index = 0; const auto& [preset, label] : plainLayers) {
            const Lane example = withLayerAdded({}, starterLayer(*preset, defaultWidth));
            QVariantMap entry = entryFor("", example, 1, own);
            entry.insert({{"id", QString::number(index)}, {"plain", index}, {"label", tr(label)}});
            if (belongsOn(example.layers.front(), *lane)) {
                entries << entry;
            }
            ++index;
        }
    }
    if (std::exchange(m_layers, entries) != entries) {
        emit layersChanged();
    }
}

} // namespace lanesmith
