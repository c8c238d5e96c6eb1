#include "app/scenarios/spawn_tools.h"

#include "app/editor/lane_look.h"
#include "app/playfield/built_in_theme.h"
#include "app/scenarios/lane_spawn_prose.h"
#include "app/scenarios/library_prose.h"
#include "core/edit/project_edits.h"
#include "core/edit/spawn_edits.h"
#include "core/run/spawning.h"
#include "core/world/place.h"
#include "core/world/traffic.h"

namespace lanesmith {
namespace {

/// The first tile that could hold a pickup and has no point yet.
std::optional<int> freeTileOf(const Lane& lane, int width) {
    const RolledLane rolled = rollLane(lane, width, 0);
    for (int tile = 0; tile < width; ++tile) {
        if ((lane.kind() == LaneKind::River || canHoldPickup(rolled, tile)) &&
            std::ranges::count(lane.spawns, tile, &SpawnPoint::tile) == 0) {
            return tile;
        }
    }
    return std::nullopt;
}

} // namespace

SpawnTools::SpawnTools(Document& document, const Preview& preview, Notices& notices)
    : m_document(document), m_preview(preview), m_notices(notices),
      m_sentences(document, [this](Prose& prose, Patch& draft) { describe(prose, draft); }) {}

void SpawnTools::setShown(bool shown) {
    m_shown = shown;
    setTool(Tool::Select);
}

void SpawnTools::setTool(Tool tool) {
    m_document.finishTyping();
    m_tool = tool;
    m_sentences.rewrite();
    emit changed();
}

std::optional<Extent> SpawnTools::footprintAt(int lane, Distance x) const {
    const auto tile = tileAt(lane, x);
    if (!tile) {
        return std::nullopt;
    }
    return Extent{tile->second, tile->second + oneTile * (m_tool == Tool::Point ? 1 : newSlot(0).size)};
}

void SpawnTools::toggleAt(int lane, Distance x) {
    m_document.finishTyping();
    const auto tile = tileAt(lane, x);
    if (!tile) {
        emit m_notices.told(
            m_tool == Tool::Point
                ? tr("A spawn point goes on a log, or on a tile that the player can stand on.")
            : m_tool == Tool::Prop ? tr("A prop goes on a lane, on the field or beside it.")
                                   : tr("A prop slot goes on a grass lane, on the field or beside it."));
        return;
    }
    const std::string id = m_document.selection().chunk;
    Patch patch = putChunk(id, m_document.chunk());
    Lane& edited = patch.chunks[id]->lanes[lane];
    const int place = tile->first;
    const bool isPoint = m_tool == Tool::Point;
    const QString what = isPoint ? tr("Spawn Point") : m_tool == Tool::Prop ? tr("Prop") : tr("Prop Slot");
    QString label = tr("Remove %1").arg(what);
    edited = isPoint ? withoutSpawnPoints(edited, place) : withoutPropSlots(edited, place);
    if (edited == m_document.chunk().lanes[lane]) {
        label = tr("Add %1").arg(what);
        edited =
            isPoint ? withSpawnPoint(edited, newPoint(place, patch)) : withPropSlot(edited, newSlot(place));
    }
    m_document.apply(label, std::move(patch), Selection{id, {lane}});
}

std::optional<std::pair<int, Distance>> SpawnTools::tileAt(int lane, Distance x) const {
    if (m_tool == Tool::Select || !m_preview.showsChunk() || !m_preview.terrain().rows().contains(lane)) {
        return std::nullopt;
    }
    const RolledLane& rolled = m_preview.terrain()[lane];
    const int column = columnAt(x);
    const std::pair onColumn(column, oneTile * column);
    if (m_tool != Tool::Point) {
        return (m_tool == Tool::Prop || rolled.kind == LaneKind::Grass) &&
                       limits::columnsAround.contains(column)
                   ? std::optional(onColumn)
                   : std::nullopt;
    }
    if (rolled.kind != LaneKind::River) {
        // A point that a tree has since covered can still be removed.
        const bool hasPoint =
            std::ranges::count(m_document.chunk().lanes[lane].spawns, column, &SpawnPoint::tile) > 0;
        return hasPoint || canHoldPickup(rolled, column) ? std::optional(onColumn) : std::nullopt;
    }
    const Tick tick = m_preview.now().tick;
    const std::optional<Seat> seat = seatAt(rolled, x, tick);
    return seat ? std::optional(
                      std::pair(seat->index, Glide{seat->centre, rolled.drift}.at(tick) - oneTile / 2))
                : std::nullopt;
}

SpawnPoint SpawnTools::newPoint(int tile, Patch& draft) const {
    const ProjectSettings& settings = m_document.project().settings;
    if (settings.itemTables.empty()) {
        draft.settings = settings;
        draft.settings->itemTables = {{brushTable(), {{std::string(coinItem)}}}};
    }
    return {.tile = tile, .table = brushTable(), .chance = m_point.chance};
}

PropSlot SpawnTools::newSlot(int column) const {
    PropSlot slot = m_tool == Tool::Prop ? m_prop : PropSlot{.size = m_slotSize};
    slot.column = column;
    return slot;
}

std::string SpawnTools::brushTable() const {
    const ProjectSettings& settings = m_document.project().settings;
    if (settings.itemTables.empty()) {
        return "coins";
    }
    return settings.findTable(m_point.table) != nullptr ? m_point.table : settings.itemTables.front().id;
}

void SpawnTools::describe(Prose& prose, Patch& draft) {
    if (!m_shown) {
        return;
    }
    if (m_document.hasChunk()) {
        describeBrush(prose);
        Chunk& chunk = draft.chunks[m_document.selection().chunk].emplace(m_document.chunk());
        prose.heading(tr("On this chunk"));
        const std::size_t before = prose.sentences().size();
        for (int index = chunk.laneCount() - 1; index >= 0; --index) {
            Lane& lane = chunk.lanes[index];
            if (!lane.spawns.empty() || !lane.props.empty() || m_document.selection().lanes.contains(index)) {
                prose.main("%1 %2",
                           {{.text = tr("Lane %1, %2").arg(index).arg(lookOf(lane.kind()).label.toLower())},
                            additionsTo(lane, draft)});
                describeLaneSpawns(prose, lane, chunk.width(), m_document.project().settings);
            }
        }
        if (prose.sentences().size() == before) {
            prose.hint(tr("Nothing yet. Take a tool above and click the playfield, or select a lane."));
        }
    }
    describeSpawnLibrary(prose, draft, m_document.project());
}

void SpawnTools::describeBrush(Prose& prose) {
    if (m_tool == Tool::Point) {
        m_point.table = brushTable();
        prose.main(tr("Place %1 with chance %2 %"),
                   {phrases::reference(tr("Table to place"), m_point.table,
                                       itemTableIds(m_document.project().settings)),
                    phrases::percent(tr("Chance to place"), m_point.chance)});
        prose.hint(tr("Click a tile or a log in the playfield. Click it again to remove the point."));
    } else if (m_tool == Tool::Prop) {
        prose.main(tr("Place %1 size %2 %3"),
                   {modelName(tr("Prop to place"), m_prop.prop),
                    phrases::number(tr("Size to place"), m_prop.size, {1, limits::maxWidth}), knownProps()});
        prose.hint(tr("Click any tile, on the field or beside it. Click it again to remove the prop."));
    } else if (m_tool == Tool::Slot) {
        prose.main(tr("Place slots %1 tiles wide"),
                   {phrases::number(tr("Size to place"), m_slotSize, {1, limits::maxWidth})});
        prose.hint(tr("Click grass, on the field or beside it. Click it again to remove the slot."));
    }
}

Phrase SpawnTools::knownProps() {
    std::set<std::string> names = propsIn(m_document.project());
    names.insert({"bench", "bush", "crate", "fence", "flower", "hay", "lamp", "rock", "signpost", "tree"});
    for (const auto& [id, theme] : m_document.project().themes) {
        for (const auto& [key, look] : theme.looks) {
            if (!builtInTheme().looks.contains(key)) {
                names.insert(key);
            }
        }
    }
    phrases::MenuItems items;
    for (const std::string& name : names) {
        items.emplace_back(toQt(name), [this, name] { m_prop.prop = name; });
    }
    return phrases::menu(tr("Pick"), std::move(items));
}

Phrase SpawnTools::additionsTo(Lane& lane, Patch& draft) const {
    phrases::MenuItems items;
    if (const std::optional<int> tile = freeTileOf(lane, m_document.chunk().width())) {
        items.emplace_back(tr("Spawn point"), [this, &lane, &draft, tile] {
            lane = withSpawnPoint(lane, newPoint(*tile, draft));
        });
    }
    const auto offer = [&](const QString& label, PropSlot slot) {
        // Beside the field, and beside the rest.
        slot.column =
            (lane.props.empty() ? 0 : std::ranges::min(lane.props, {}, &PropSlot::column).column) - slot.size;
        if (limits::columnsAround.contains(slot.column)) {
            items.emplace_back(label, [&lane, slot] { lane = withPropSlot(lane, slot); });
        }
    };
    offer(tr("Prop"), m_prop);
    if (lane.kind() == LaneKind::Grass) {
        offer(tr("Prop slot"), {.size = m_slotSize});
    }
    return items.empty() ? Phrase() : phrases::menu(tr("Add spawn"), std::move(items));
}

} // namespace lanesmith
