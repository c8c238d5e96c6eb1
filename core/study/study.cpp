#include "core/study/study.h"

#include "core/edit/following.h"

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

std::size_t versionAmong(std::vector<ChunkVersion>& versions, const std::string& id, const Chunk& chunk) {
    const auto isIt = [&](const ChunkVersion& known) {
        return known.id == id && hasSameLanes(*known.chunk, chunk);
    };
    const std::size_t index = std::ranges::find_if(versions, isIt) - versions.begin();
    if (index == versions.size()) {
        versions.push_back({id, &chunk});
        versions.back().lanes.resize(chunk.lanes.size(), {.deaths = std::vector<int>(chunk.width())});
    }
    return index;
}

void count(ChunkVersion& version, const PlayedRun& run, const Visit& visit) {
    version.visits.push_back({&run, &visit});
    version.dying.whole += visit.crossed || visit.fall ? 1 : 0;
    for (Row lane = visit.lanesReached.begin; lane < visit.lanesReached.end; ++lane) {
        ++version.lanes[lane].dying.whole;
    }
    if (visit.fall) {
        ChunkVersion::LaneFigures& lane = version.lanes[visit.laneOfFall()];
        ++version.dying.part;
        ++lane.dying.part;
        ++lane.deaths[visit.fall->column];
    }
}

} // namespace

Study::Study(std::vector<PlayedRun> runs) : m_runs(std::move(runs)) {
    std::map<const PlannedChunk*, std::size_t> indices;
    for (const PlayedRun& run : m_runs) {
        for (const Visit& visit : run.visits) {
            const auto [known, isNew] = indices.try_emplace(visit.placed.source);
            if (isNew) {
                known->second = versionAmong(m_versions, run.chunkIdOf(visit), visit.placed.source->chunk);
            }
            count(m_versions[known->second], run, visit);
        }
    }
}

StudyStanding standingOf(const Study& study, const Project& project) {
    StudyStanding standing{.olderRuns = std::vector<bool>(study.runs().size())};
    const auto visitsOf = [&](std::size_t version) {
        return static_cast<int>(study.versions()[version].visits.size());
    };
    for (std::size_t index = 0; index < study.versions().size(); ++index) {
        const ChunkVersion& version = study.versions()[index];
        const auto present = project.chunks.find(version.id);
        const bool isOlder =
            present == project.chunks.end() || !hasSameLanes(*version.chunk, present->second);
        for (const RunVisit& each : isOlder ? std::span(version.visits) : std::span<const RunVisit>()) {
            standing.olderRuns[each.run - study.runs().data()] = true;
        }
        const auto [known, isNew] =
            standing.chunks.try_emplace(version.id, StudyStanding::OfChunk{index, isOlder});
        StudyStanding::OfChunk& shown = known->second;
        if (!isNew && shown.isOlder && (!isOlder || visitsOf(index) > visitsOf(shown.version))) {
            shown = {index, isOlder, shown.otherVisits + visitsOf(shown.version)};
        } else if (!isNew) {
            shown.otherVisits += visitsOf(index);
        }
    }

    std::map<std::string, std::optional<std::uint64_t>> designs;
    for (std::size_t index = 0; const PlayedRun& run : study.runs()) {
        if (run.design && !designs.contains(run.id)) {
            designs[run.id] = project.scenarios.contains(run.id) ? std::optional(designHash(project, run.id))
                                                                 : std::nullopt;
        }
        if (run.design && run.design != designs[run.id]) {
            standing.olderRuns[index] = true;
        }
        ++index;
    }
    return standing;
}

} // namespace lanesmith
