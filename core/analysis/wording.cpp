#include "core/analysis/wording.h"

#include "core/format/diagnostic.h"
#include "core/model/decimal.h"

namespace lanesmith {

std::string chunkTitle(const Project& project, const std::string& id) {
    const auto found = project.chunks.find(id);
    return found == project.chunks.end() || found->second.name.empty() ? id : found->second.name;
}

std::string scenarioTitle(const Project& project, const std::string& id) {
    const auto found = project.scenarios.find(id);
    if (found == project.scenarios.end()) {
        return id;
    }
    const Scenario& scenario = found->second;
    const std::string& title = scenario.name.empty() ? scenario.variation : scenario.name;
    return title.empty() ? id : title;
}

std::string subjectOf(const Problem& problem, const Project& project) {
    if (!problem.scenario.empty()) {
        return scenarioTitle(project, problem.scenario);
    }
    return problem.chunk.empty() ? problem.file : chunkTitle(project, problem.chunk);
}

std::string quotedChunk(const Project& project, const std::string& id) {
    return ChunkQuoter(project).quoted(id);
}

ChunkQuoter::ChunkQuoter(const Project& project) : m_project(project) {
    for (const auto& [id, chunk] : project.chunks) {
        ++m_bearers[chunk.name];
    }
}

std::string ChunkQuoter::quoted(const std::string& id) const {
    const std::string title = chunkTitle(m_project, id);
    const auto chunk = m_project.chunks.find(id);
    const int itself = chunk != m_project.chunks.end() && chunk->second.name == title ? 1 : 0;
    const auto bearers = m_bearers.find(title);
    const bool shared = bearers != m_bearers.end() && bearers->second > itself;
    return inQuotes(title) + (shared ? " (" + id + ')' : "");
}

std::string numbered(std::string_view noun, std::size_t index) {
    return std::string(noun) + ' ' + std::to_string(index + 1);
}

std::string stageTitle(const Scenario& scenario, int stage) {
    const ScenarioStage& own = scenario.stages[stage];
    if (!own.name.empty()) {
        return own.name;
    }
    return own.theme.empty() ? numbered("stage", stage) : own.theme;
}

std::string durationText(Tick time) {
    return thousandthsText((time.count() * 100 + ticksPerSecond / 2) / ticksPerSecond * 10) + " s";
}

std::string placeIn(Scope scope, std::string_view place) {
    return joinPlaces(scope ? numbered("stage", *scope) : "", place);
}

std::string listText(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) {
        text += (&item == &items.front() ? "" : &item == &items.back() ? " and " : ", ") + item;
    }
    return text;
}

std::string thingsOf(const Lane& lane, int layer) {
    std::vector<std::string> names;
    lane.forEachPart([&](PartIndex at) {
        const std::string name = printable(lane.part(at).thing);
        if (at.layer == layer && !name.empty() && std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    });
    return listText(names);
}

std::string layerTitle(const Lane& lane, int layer) {
    if (const std::string things = thingsOf(lane, layer); !things.empty()) {
        return "the " + things;
    }
    if (layer > 0) {
        return (lane.layer(layer).preset->role == Role::Kills ? "killing layer " : "blocking layer ") +
               std::to_string(layer - 1);
    }
    if (lane.preset->role == Role::Kills) {
        return "the pulse of the vehicles";
    }
    return lane.preset->stands() ? "the pulse of the pads" : "the pulse of the logs";
}

std::string millisecondsText(Tick time) {
    return std::to_string(time.count() * 1000 / ticksPerSecond) + " ms";
}

std::string Tally::howOften() const {
    if (count == size) {
        return "";
    }
    return count * 4 < size ? "sometimes " : "often ";
}

std::string Tally::of(std::string_view tries) const {
    return std::to_string(count) + " of " + std::to_string(size) + " sampled " + std::string(tries);
}

} // namespace lanesmith
