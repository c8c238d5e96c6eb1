#include "core/analysis/wording.h"
#include "core/suggest/suggest.h"

namespace lanesmith {
namespace {

std::string difficultiesText(const std::set<int>& difficulties) {
    const int first = *difficulties.begin();
    const int last = *difficulties.rbegin();
    std::vector<std::string> each;
    std::ranges::transform(difficulties, std::back_inserter(each),
                           [](int one) { return std::to_string(one); });
    return last > first && last - first + 1 == std::ssize(difficulties) ? each.front() + " to " + each.back()
                                                                        : listText(each);
}

std::string_view obstacleText(Drawback obstacle) {
    switch (obstacle) {
    case Drawback::NearCopy:
        return "were too like another chunk";
    case Drawback::HasProblem:
        return "failed a check";
    case Drawback::HoldsForward:
        return "could be crossed by holding forward";
    case Drawback::Unproven:
        break;
    }
    return "could not be proven";
}

} // namespace

std::string shortfallText(const Brief& brief, const Suggestions& suggestions) {
    const auto& [found, nearest, obstacle] = suggestions;
    if (std::ssize(found) == brief.count) {
        return {};
    }
    std::string text = found.empty() ? "No chunk was found"
                                     : "Only " + std::to_string(found.size()) + " of " +
                                           std::to_string(brief.count) + " chunks were found";
    text += " for difficulty " + difficultiesText(brief.difficulties) + '.';
    const bool isInReach = brief.isOnTheScale();
    if (!isInReach) {
        text += " The bots rate from 1 to 10.";
    } else if (obstacle) {
        text += " Most that came close " + std::string(obstacleText(*obstacle)) + '.';
    } else if (!nearest && found.empty()) {
        text += " Every draft had an error or a hop with too little time, or did not suit a scenario's lane "
                "rules.";
    }
    if (nearest) {
        text += " The nearest has difficulty " + std::to_string(nearest->chunk.difficulty()) + ", with " +
                std::to_string(nearest->chunk.laneCount()) + " lanes and a window of " +
                std::to_string(nearest->worst.windowMs()) + " ms.";
    }
    return text + (!isInReach         ? ""
                   : brief.hasLocks() ? " Try fewer locks."
                                      : " Try more lanes, or other lane types.");
}

} // namespace lanesmith
