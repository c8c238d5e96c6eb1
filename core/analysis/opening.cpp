#include "core/analysis/opening.h"

#include "core/edit/lane_edits.h"
#include "core/solve/walls.h"

#include <bit>
#include <utility>

namespace lanesmith {
namespace {

/// The columns of row `index` that are one hop from the region.
Columns besideRegion(const std::vector<Columns>& region, std::size_t index) {
    const Columns sideways{region[index].bits << 1 | region[index].bits >> 1};
    return sideways | region[index + 1] | (index > 0 ? region[index - 1] : Columns{});
}

} // namespace

Terrain mostOpenRollOf(Chunk chunk) {
    for (Lane& lane : chunk.lanes) {
        for (int index = 0; index < lane.layerCount(); ++index) {
            Layer& layer = lane.layer(index);
            if (std::exchange(layer.settings[Field::RolledCount], {}).range.max > 0 &&
                layer.preset->role == Role::Bears) {
                layer.columns = layer.columns | columnsToRoll(layer, chunk.width());
            }
        }
    }
    return rollChunk(chunk, 0);
}

std::vector<Opening> openingsFrom(const Chunk& chunk, const Rules& rules, RowSpan rows, Row row, int column) {
    const Terrain terrain = mostOpenRollOf(chunk);
    const Columns field = Columns::upTo(terrain.width());
    const std::vector<Columns> near = regionAround(terrain, rules, rows, row, {std::uint64_t{1} << column});
    const std::vector<Columns> far = regionAround(terrain, rules, rows, rows.end - 1, field);

    std::vector<Opening> openings;
    for (auto lane = static_cast<int>(std::max<Row>(rows.begin, 0));
         near.back().empty() && lane < chunk.laneCount(); ++lane) {
        const Lane& written = chunk.lanes[lane];
        const bool pond = written.preset->role == Role::Bears;
        const Columns mendable = !written.preset->stands() ? Columns()
                                 : pond                    ? field - terrain[lane].own.columns
                                                           : written.columns;
        const Columns doors =
            besideRegion(near, lane - rows.begin) & besideRegion(far, lane - rows.begin) & mendable;
        if (doors.empty()) {
            continue;
        }
        // The middle is where players are.
        const Columns right = doors - Columns::upTo(terrain.width() / 2);
        const int door =
            right.empty() ? static_cast<int>(std::bit_width(doors.bits)) - 1 : std::countr_zero(right.bits);
        openings.push_back({lane, door});
    }
    return openings;
}

Fix fixOf(const CheckedChunk& checked, Opening opening) {
    const Lane& lane = checked.chunk.lanes[opening.lane];
    const bool pond = lane.preset->role == Role::Bears;
    return checked.fixLane((pond ? "Add a pad in column " : "Clear column ") +
                               std::to_string(opening.column) + " of lane " + std::to_string(opening.lane),
                           opening.lane, painted(lane, opening.column, pond ? Tile::Pad : Tile::Open));
}

std::optional<Fix> fixByOpening(const CheckedChunk& checked, RowSpan rows, Row row, int column) {
    const std::vector<Opening> openings = openingsFrom(checked.chunk, checked.rules, rows, row, column);
    return openings.empty() ? std::nullopt : std::optional(fixOf(checked, openings.back()));
}

} // namespace lanesmith
