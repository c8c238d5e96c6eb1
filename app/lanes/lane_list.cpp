#include "app/lanes/lane_list.h"

#include "app/document/text.h"
#include "app/editor/lane_look.h"
#include "app/playfield/built_in_theme.h"
#include "core/edit/lane_edits.h"

#include <QRect>

namespace lanesmith {
namespace {

LaneKind kindNamed(const QString& name) {
    return allLaneKinds.at(std::ranges::find(laneKindNames, name.toStdString()) - laneKindNames.begin());
}

QStringList tileIcons(const Lane& lane, int width, const Catalogue& catalogue) {
    constexpr std::array icons{"", "tree", "rock", "pond"};
    QStringList tiles;
    for (int column = 0; column < width; ++column) {
        tiles << icons[static_cast<std::size_t>(tileAt(lane, column))];
        for (int layer = modelOfThing(lane.thing, catalogue) != nullptr ? 0 : 1; layer < lane.layerCount();
             ++layer) {
            if (lane.layer(layer).columns.contains(column)) {
                tiles.back() = lookOf(lane, catalogue, layer).icon;
            }
        }
    }
    return tiles;
}

Lane withRolledColumns(Lane lane, const RolledLane& rolled) {
    for (int layer = 0; layer < std::min(lane.layerCount(), rolled.layerCount()); ++layer) {
        if (lane.layer(layer).preset->stands()) {
            lane.layer(layer).columns = rolled.layer(layer).columns;
        }
    }
    return lane;
}

Tile brushFor(const Lane& lane, bool rocks) {
    if (lane.preset->role == Role::Bears) {
        return Tile::Pad;
    }
    return rocks ? Tile::Rock : Tile::Tree;
}

} // namespace

LaneList::LaneList(Document& document, Preview& preview)
    : RowModel(LaneRow::staticMetaObject), m_document(document), m_preview(preview) {
    connect(&preview, &Preview::rolled, this, &LaneList::list);
}

int LaneList::currentLane() const {
    return selected().contains(m_current) ? m_current : *selected().begin();
}

int LaneList::currentRow() const {
    return hasSelection() ? chunk().laneCount() - 1 - currentLane() : -1;
}

bool LaneList::canAdd() const {
    return m_document.hasChunk() && chunk().laneCount() < limits::maxLanes;
}

QStringList LaneList::kinds() {
    QStringList names;
    std::ranges::transform(laneKindNames, std::back_inserter(names), toQt);
    return names;
}

QString LaneList::labelOf(const QString& kind) {
    return lookOf(kindNamed(kind)).label;
}

QColor LaneList::inkOf(const QString& kind) {
    return lookOf(kindNamed(kind)).object;
}

void LaneList::pick(int lane, int modifiers) {
    LaneSet lanes{lane};
    if ((modifiers & Qt::ShiftModifier) != 0 && hasSelection() && lane >= 0) {
        m_anchor = selected().contains(m_anchor) ? m_anchor : *selected().begin();
        lanes = laneRun(std::min(m_anchor, lane), std::abs(m_anchor - lane) + 1);
    } else {
        m_anchor = lane;
        if ((modifiers & Qt::ControlModifier) != 0) {
            lanes = selected();
            if (lanes.erase(lane) == 0) {
                lanes.insert(lane);
            }
        }
    }
    m_current = lane;
    m_document.selectLanes(std::move(lanes));
}

void LaneList::grab(int lane, int modifiers) {
    if (modifiers != Qt::NoModifier || !selected().contains(lane)) {
        pick(lane, modifiers);
    }
}

void LaneList::pickNext(int step, int modifiers) {
    if (chunk().laneCount() > 0) {
        pick(hasSelection() ? std::clamp(currentLane() + step, 0, chunk().laneCount() - 1) : 0,
             modifiers & int{Qt::ShiftModifier});
    }
}

void LaneList::pickAll() {
    m_document.selectLanes(laneRun(0, chunk().laneCount()));
}

void LaneList::add(const QString& kind) {
    m_document.finishTyping();
    insert(tr("Add Lane"), {starterLane(kindNamed(kind), chunk().width())});
}

void LaneList::duplicate() {
    m_document.finishTyping();
    insert(tr("Duplicate Lanes"), copyOfLanes(chunk(), selected()));
}

void LaneList::insert(const QString& label, std::vector<Lane> lanes) {
    const int first = placeAfter(selected(), chunk());
    const LaneSet inserted = laneRun(first, static_cast<int>(lanes.size()));
    m_document.editChunk(label, withLanesInserted(chunk(), first, std::move(lanes)), inserted);
}

void LaneList::remove() {
    m_document.finishTyping();
    if (hasSelection()) {
        const Chunk edited = withoutLanes(chunk(), selected());
        m_document.editChunk(tr("Delete Lanes"), edited,
                             LaneSet{std::min(*selected().begin(), edited.laneCount() - 1)});
    }
}

void LaneList::setKind(const QString& kind) {
    m_document.finishTyping();
    m_document.editSelectedLanes(tr("Change Kind"),
                                 [&](Lane lane, int) { return withKind(std::move(lane), kindNamed(kind)); });
}

void LaneList::moveBefore(int lane) {
    moveTo(lane - static_cast<int>(std::distance(selected().begin(), selected().lower_bound(lane))));
}

void LaneList::moveBy(int step) {
    if (hasSelection()) {
        moveTo(*selected().begin() + step);
    }
}

void LaneList::moveTo(int first) {
    m_document.finishTyping();
    const auto count = static_cast<int>(selected().size());
    first = std::clamp(first, 0, chunk().laneCount() - count);
    m_document.editChunk(tr("Move Lanes"), withLanesMoved(chunk(), selected(), first), laneRun(first, count));
}

void LaneList::toggleTile() {
    if (hasSelection()) {
        startStroke(currentLane(), m_preview.column(), false);
    }
}

int LaneList::paintedLayerOf(int lane) const {
    const int layer = selected().contains(lane) ? m_document.selection().part.layer : 0;
    return chunk().lanes[lane].layer(layer).preset->stands() ? layer : 0;
}

void LaneList::startStroke(int lane, int column, bool erase) {
    const Lane& start = chunk().lanes.at(lane);
    const int layer = paintedLayerOf(lane);
    m_erasing = erase || (layer > 0 ? start.layer(layer).columns.contains(column)
                                    : tileAt(start, column) == brushFor(start, m_paintsRocks));
    m_strokeEnd = {column, lane};
    strokeTo(lane, column);
}

void LaneList::strokeTo(int lane, int column) {
    // A quick hand skips tiles, so the stroke is drawn as a line from where it last was.
    const QPoint from = std::exchange(m_strokeEnd, {column, lane});
    const QPoint way = m_strokeEnd - from;
    const int steps = std::max({std::abs(way.x()), std::abs(way.y()), 1});
    Chunk edited = chunk();
    for (int step = 0; step <= steps; ++step) {
        const QPoint tile = from + way * (static_cast<double>(step) / steps);
        if (!QRect(0, 0, edited.width(), edited.laneCount()).contains(tile)) {
            continue;
        }
        Lane& target = edited.lanes[tile.y()];
        if (const int layer = paintedLayerOf(tile.y()); layer > 0) {
            target.layer(layer).columns.set(tile.x(), !m_erasing);
        } else if (m_document.selection().part.layer == 0 || selected().contains(tile.y())) {
            target = painted(target, tile.x(), m_erasing ? Tile::Open : brushFor(target, m_paintsRocks));
        }
    }
    m_document.editChunk(m_erasing ? tr("Erase") : tr("Paint"), std::move(edited));
}

LaneRow LaneList::describe(int index) const {
    const Lane& lane = chunk().lanes[index];
    const RolledLayer& rolled = m_preview.terrain()[index].own;
    const LaneLook look = lookOf(lane, m_document.catalogue());
    const Fault* fault = m_preview.faultOfLane(index);
    LaneRow row{.lane = index,
                .kind = look.icon,
                .label = look.label,
                .ground = look.ground,
                .ink = look.object,
                .selected = selected().contains(index),
                .leftward = rolled.direction == Direction::Left,
                .bears = rolled.role == Role::Bears,
                .burst = static_cast<int>(rolled.emissionCount),
                .rolled = hasRolls(lane),
                .error = fault == nullptr ? QString() : toQt(fault->cause)};
    for (int layer = 1; layer < lane.layerCount(); ++layer) {
        if (!lane.preset->stands() || !lane.layer(layer).preset->stands()) {
            row.layers << lookOf(lane, m_document.catalogue(), layer).icon;
        }
    }
    row.layers.removeDuplicates();
    if (lane.preset->stands()) {
        row.tiles = tileIcons(lane, chunk().width(), m_document.catalogue());
        row.rolledTiles = tileIcons(withRolledColumns(lane, m_preview.terrain()[index]), chunk().width(),
                                    m_document.catalogue());
    } else if (lane.preset->motion == Motion::Singly) {
        row.summary = tr("every %1 s").arg(inSeconds(rolled.period), 0, 'f', 1);
    } else {
        row.summary = tr("%1 tiles/s").arg(inTiles(rolled.slowest * Tick(ticksPerSecond)), 0, 'f', 1);
    }
    return row;
}

void LaneList::list() {
    std::vector<LaneRow> rows;
    for (int index = chunk().laneCount() - 1; index >= 0; --index) {
        rows.push_back(describe(index));
    }
    m_named = std::ranges::any_of(
        rows, [](const LaneRow& row) { return !row.layers.isEmpty() || row.label.size() > 7; });
    setRows(rows);
    emit selectionChanged();
}

} // namespace lanesmith
