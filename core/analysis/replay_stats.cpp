#include "core/analysis/replay_stats.h"

#include "core/edit/following.h"
#include "core/format/text_file.h"
#include "core/run/recorder.h"
#include "core/run/replay.h"

#include <numeric>

namespace lanesmith {
namespace {

bool hasSameLanes(const Chunk& one, const Chunk& other) {
    const auto design = [](Lane lane) {
        lane.rocks = {};
        lane.spawns = {};
        lane.props = {};
        for (int index = 0; index < lane.layerCount(); ++index) {
            lane.layer(index) = detached(lane.layer(index));
        }
        lane.forEachPart([&](PartIndex at) { lane.part(at) = {static_cast<const Fields&>(lane.part(at))}; });
        return lane;
    };
    return one.width() == other.width() && std::ranges::equal(one.lanes, other.lanes, {}, design, design);
}

/// A chunk that a player came to, and how that trip ended.
struct Visit {
    PlacedChunk placed;
    Player player;
    std::string killer;
    bool finished = false;
};

void countVisit(ChunkStats& stats, const Visit& visit) {
    const auto& [placed, player, killer, finished] = visit;
    const int width = placed.source->chunk.width();
    stats.lanes.resize(placed.rows.size(), {.deaths = std::vector<int>(width)});
    ++stats.attempts;
    for (Row row = std::max(placed.rows.begin, player.startRow);
         row < std::min(placed.rows.end, player.furthestRow + 1); ++row) {
        ++stats.lanes[row - placed.rows.begin].attempts;
    }
    if (player.death && placed.rows.contains(player.row)) {
        LaneStats& lane = stats.lanes[player.row - placed.rows.begin];
        ++lane.deaths[std::clamp(columnAt(player.x), 0, width - 1)];
        ++lane.causes[static_cast<std::size_t>(*player.death)];
        if (!killer.empty()) {
            ++lane.killers[killer];
        }
    } else if (player.furthestRow >= placed.rows.end || finished) {
        ++stats.completions;
    }
}

std::set<std::filesystem::path> replayFilesBelow(const std::filesystem::path& folder,
                                                 std::error_code& error) {
    namespace fs = std::filesystem;
    std::set<fs::path> files;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::end(entry); entry.increment(error)) {
        if (pathText(entry->path()).ends_with(replayFileEnding)) {
            files.insert(entry->path());
        }
    }
    return files;
}

} // namespace

int LaneStats::deathCount() const {
    return std::reduce(deaths.begin(), deaths.end());
}

int ChunkStats::deathCount() const {
    return std::transform_reduce(lanes.begin(), lanes.end(), 0, std::plus(),
                                 [](const LaneStats& lane) { return lane.deathCount(); });
}

void ReplayStats::add(const Replay& replay, const std::filesystem::path& path) {
    std::vector<PlacedChunk> visited;
    // Each trip of a level counts by itself, and so does each life of a player who was revived.
    std::vector<Visit> visits;
    const auto endTrip = [&](const Run& run) {
        for (const PlacedChunk& placed : visited) {
            visits.push_back({placed, run.player(), std::string(run.killer()), run.isFinished()});
        }
        visited.clear();
    };
    const Run ended = playAttempt(planOf(replay), replay.attempt, [&](const Run& run) {
        if (run.isBetweenTrips()) {
            endTrip(run);
        } else if (visited.empty() || run.player().row >= visited.back().rows.end) {
            if (const PlacedChunk* placed = run.stream().chunkAt(run.player().row)) {
                visited.push_back(*placed);
            }
        }
        if (run.death()) {
            endTrip(run);
        }
    });
    if (std::optional<Diagnostic> mismatch = mismatchOf(replay, outcomeOf(ended), pathText(path))) {
        diagnostics.push_back(std::move(*mismatch));
        return;
    }

    replays.push_back({path, replay.id, replay.note, replay.attempt.outcome});
    endTrip(ended);
    for (const Visit& visit : visits) {
        const PlacedChunk& placed = visit.placed;
        std::vector<Version>& versions = played[replay.chunkAlone ? replay.id : placed.source->id];
        const Chunk& chunk = placed.source->chunk;
        const auto known = std::ranges::find_if(
            versions, [&](const Version& version) { return hasSameLanes(version.chunk, chunk); });
        countVisit((known == versions.end() ? versions.emplace_back(Version{chunk}) : *known).stats, visit);
    }
}

std::map<std::string, ChunkStats> ReplayStats::chunksOf(const Project& project) const {
    std::map<std::string, ChunkStats> chunks;
    for (const auto& [id, versions] : played) {
        const auto current = project.chunks.find(id);
        if (current == project.chunks.end()) {
            continue;
        }
        ChunkStats& stats = chunks[id];
        int attempts = 0;
        for (const Version& version : versions) {
            attempts += version.stats.attempts;
            if (hasSameLanes(version.chunk, current->second)) {
                stats = version.stats;
            }
        }
        stats.olderAttempts = attempts - stats.attempts;
    }
    return chunks;
}

ReplayStats statsOfFolder(const std::filesystem::path& folder, const std::stop_token& stop) {
    ReplayStats stats;
    std::error_code error;
    for (const std::filesystem::path& path : replayFilesBelow(folder, error)) {
        if (stop.stop_requested()) {
            break;
        }
        if (const Parsed<Replay> replay = loadReplay(path); replay.value) {
            stats.add(*replay.value, path);
        } else {
            stats.diagnostics.push_back(replay.diagnostics.back());
        }
    }
    if (error) {
        stats.diagnostics.push_back(
            {Severity::Unreadable, pathText(folder), "", "cannot be read: " + error.message()});
    }
    return stats;
}

} // namespace lanesmith
