#include "core/analysis/opening.h"

#include "core/edit/lane_edits.h"
#include "core/solve/walls.h"

#include <bit>

namespace lanesmith {
namespace {

/// The columns of row `index` that are one hop from the region.
Columns besideRegion(const std::vector<Columns>& region, std::size_t index) {
    const Columns sideways{region[index].bits << 1 | region[index].bits >> 1};
    return sideways | region[index + 1] | (index > 0 ? region[index - 1] : Columns{});
}

} // namespace

std::optional<Fix> fixByOpening(const CheckedChunk& checked, RowSpan rows, Row row, int column) {
    const Terrain terrain = rollChunk(checked.chunk, 0);
    const Columns field = Columns::upTo(terrain.width());
    const std::vector<Columns> near = regionAround(terrain, rows, row, {std::uint64_t{1} << column});
    const std::vector<Columns> far = regionAround(terrain, rows, rows.end - 1, field);

    for (int lane = checked.chunk.laneCount() - 1; lane >= std::max<Row>(rows.begin, 0); --lane) {
        const Columns doors =
            besideRegion(near, lane - rows.begin) & besideRegion(far, lane - rows.begin) & field;
        if (doors.empty()) {
            continue;
        }
        // The middle is where players are.
        const Columns right = doors - Columns::upTo(terrain.width() / 2);
        const int door =
            right.empty() ? static_cast<int>(std::bit_width(doors.bits)) - 1 : std::countr_zero(right.bits);
        const bool pond = terrain[lane].kind == LaneKind::Pond;
        return checked.fixLane((pond ? "Add a pad in column " : "Clear column ") + std::to_string(door) +
                                   " of lane " + std::to_string(lane),
                               lane, painted(checked.chunk.lanes[lane], door, pond ? Tile::Pad : Tile::Open));
    }
    return std::nullopt;
}

} // namespace lanesmith
