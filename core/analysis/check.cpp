#include "core/analysis/check.h"

namespace lanesmith {

std::optional<Problems> checkProject(const ProjectFolder& folder, const std::stop_token& stop,
                                     const Progress& progress) {
    const std::vector<CheckTask> tasks;
    std::vector<Problems> found(tasks.size());
    forEachInParallel(
        tasks.size(), [&](std::size_t index) { found[index] = tasks[index](stop); }, stop, progress);
    if (stop.stop_requested()) {
        return std::nullopt;
    }

    Problems problems;
    for (const Diagnostic& diagnostic : diagnose(folder)) {
        problems.push_back({diagnostic, "file"});
    }
    for (const Problems& more : found) {
        problems.insert(problems.end(), more.begin(), more.end());
    }
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    return problems;
}

} // namespace lanesmith
