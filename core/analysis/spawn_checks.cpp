#include "core/analysis/spawn_checks.h"

#include "core/analysis/opening.h"
#include "core/edit/project_edits.h"
#include "core/edit/spawn_edits.h"
#include "core/world/lane_values.h"

#include <utility>

namespace lanesmith {
namespace {

/// For each lane, the columns that trees, rocks and open ponds leave in reach from the grass at either end.
std::vector<Columns> tilesInReach(const Chunk& chunk) {
    const Columns all = Columns::upTo(chunk.width());
    const Terrain terrain = mostOpenRollOf(chunk);
    std::vector<Columns> reach(chunk.lanes.size());
    for (bool grew = true; grew;) {
        grew = false;
        for (std::size_t index = 0; index < reach.size(); ++index) {
            const Columns beside{reach[index].bits << 1 | reach[index].bits >> 1};
            const Columns next = (reach[index] | beside | (index == 0 ? all : reach[index - 1]) |
                                  (index + 1 == reach.size() ? all : reach[index + 1])) &
                                 terrain[static_cast<Row>(index)].footholds;
            grew |= std::exchange(reach[index], next) != next;
        }
    }
    return reach;
}

class SpawnChecker {
public:
    SpawnChecker(const ProjectFolder& folder, const std::string& id)
        : m_folder(folder), m_id(id), m_chunk(folder.project.chunks.at(id)) {}

    Problems problems() {
        const std::vector<Columns> reach = tilesInReach(m_chunk);
        for (; m_lane < m_chunk.laneCount(); ++m_lane) {
            for (const SpawnPoint& point : lane().spawns) {
                checkPoint(point, reach[m_lane]);
            }
            for (const PropSlot& slot : lane().props) {
                checkSlot(slot);
            }
        }
        return m_problems;
    }

private:
    [[nodiscard]] const Lane& lane() const { return m_chunk.lanes[m_lane]; }

    void checkPoint(const SpawnPoint& point, Columns reach) {
        const bool onLogs = lane().kind() == LaneKind::River;
        const std::string tile = (onLogs ? "log tile " : "column ") + std::to_string(point.tile);
        const std::string nothing = "the player finds nothing on " + tile + ": ";
        const auto report = [&](Severity severity, const char* check, const std::string& cause) {
            add(severity, check, cause, withoutSpawnPoints(lane(), point.tile));
        };
        const ItemTable* table = m_folder.project.settings.findTable(point.table);
        if (table == nullptr) {
            report(Severity::Error, "broken-reference",
                   nothing + "there is no item table " + inQuotes(point.table));
            return;
        }
        const bool checkpoints = std::ranges::count(table->items, checkpointItem, &Item::name) > 0;
        if (std::ranges::none_of(table->items, &Item::weight)) {
            report(Severity::Warning, "idle-spawn",
                   nothing + "the item table " + inQuotes(point.table) + " has nothing to draw");
        } else if (lane().preset->ground == Ground::Belt) {
            report(Severity::Warning, "idle-spawn", nothing + "a belt carries no pickups");
        } else if (onLogs && checkpoints) {
            report(Severity::Warning, "idle-spawn",
                   "the player finds no checkpoint on " + tile +
                       ": logs never stop coming, so they carry none");
        } else if (onLogs && seatsOfLogs(lane()).max <= point.tile) {
            report(Severity::Warning, "idle-spawn", nothing + "no log is that long");
        } else if (!onLogs && !reach.contains(point.tile)) {
            report(checkpoints ? Severity::Error : Severity::Warning, "unreachable-spawn",
                   "the player cannot get to what spawns on " + tile);
        }
    }

    void checkSlot(const PropSlot& slot) {
        if (!slot.isNamed() && std::ranges::none_of(m_folder.project.settings.propCombinations,
                                                    [&](const PropCombination& each) {
                                                        return each.weight > 0 && each.size() <= slot.size;
                                                    })) {
            add(Severity::Warning, "idle-spawn",
                "the player sees no prop at column " + std::to_string(slot.column) +
                    ": no prop combination fits a slot of size " + std::to_string(slot.size),
                withoutPropSlots(lane(), slot.column));
        }
    }

    void add(Severity severity, const char* check, std::string cause, Lane without) {
        Chunk mended = m_chunk;
        mended.lanes[m_lane] = std::move(without);
        Problem problem{
            {severity, m_folder.fileOfChunk(m_id), "lane " + std::to_string(m_lane), std::move(cause)},
            check,
            m_id};
        problem.lane = m_lane;
        problem.fix = {"Remove it", putChunk(m_id, std::move(mended))};
        m_problems.push_back(std::move(problem));
    }

    const ProjectFolder& m_folder;
    const std::string& m_id;
    const Chunk& m_chunk;
    int m_lane = 0;
    Problems m_problems;
};

} // namespace

Problems spawnProblems(const ProjectFolder& folder, const std::string& chunkId) {
    return SpawnChecker(folder, chunkId).problems();
}

} // namespace lanesmith
