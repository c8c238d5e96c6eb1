#include "core/analysis/wording.h"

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
    const std::string title = chunkTitle(project, id);
    const bool shared = std::ranges::any_of(
        project.chunks, [&](const auto& other) { return other.first != id && other.second.name == title; });
    return inQuotes(title) + (shared ? " (" + id + ')' : "");
}

std::string numbered(std::string_view noun, std::size_t index) {
    return std::string(noun) + ' ' + std::to_string(index + 1);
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
