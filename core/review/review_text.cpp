#include "core/review/review_text.h"

#include "core/analysis/wording.h"

namespace lanesmith {
namespace {

std::string joined(const std::vector<std::string>& items, std::string_view between) {
    std::string text;
    for (const std::string& item : items) {
        text += (text.empty() || item.empty() ? "" : std::string(between)) + item;
    }
    return text;
}

std::string sortOfLane(const Lane& lane) {
    std::vector<std::string> things;
    for (int layer = 1; layer < lane.layerCount() && lane.type.empty(); ++layer) {
        things.push_back(layerTitle(lane, layer));
    }
    const std::string name = lane.type.empty() ? std::string(nameOf(lane.kind())) : printable(lane.type);
    return things.empty() ? name : name + " with " + listText(things);
}

/// "410 to 180", or just "410" if that is all there is to say.
template <typename Say>
std::string shiftText(const PartDiff& diff, Say say) {
    const std::string before = say(diff.before);
    const std::string after = say(diff.after);
    if (diff.fate != Fate::Changed) {
        return diff.fate == Fate::Added ? after : before;
    }
    return before == after ? "still " + after : before + " to " + after;
}

std::string proofShiftText(const PartDiff& diff) {
    const std::optional<bool> before = diff.before.proven;
    const std::optional<bool> after = diff.after.proven;
    if (!after) {
        return before && diff.fate != Fate::Removed ? "no proof is asked for now" : "";
    }
    if (!before) {
        return *after ? "proven" : "not proven";
    }
    if (before == after) {
        return *after ? "still proven" : "still not proven";
    }
    return *after ? "now proven" : "no longer proven";
}

} // namespace

std::string laneDiffText(const LaneDiff& diff, const Chunk& before, const Chunk& after) {
    const std::string lane = "lane " + std::to_string(diff.index());
    if (!diff.was || !diff.now) {
        return lane + ' ' + std::string(nameOf(diff.fate)) + ": " +
               sortOfLane((diff.now ? after : before).lanes[diff.index()]);
    }
    std::vector<std::string> clauses{diff.hasMoved ? "moved from " + std::to_string(*diff.was) : ""};
    std::ranges::transform(diff.alterations, std::back_inserter(clauses), alterationText);
    return lane + ": " + joined(clauses, ", ");
}

std::string figuresText(const PartDiff& diff) {
    if (diff.subject != Subject::Chunk) {
        return proofShiftText(diff);
    }
    const auto window = [](const Figures& figures) {
        return std::to_string(figures.worst ? figures.worst->windowMs() : 0);
    };
    const auto difficulty = [](const Figures& figures) {
        return figures.difficulty ? std::to_string(*figures.difficulty) : "none";
    };
    std::vector<std::string> clauses{"window " + shiftText(diff, window) + " ms"};
    if (diff.fate != Fate::Removed && !(diff.after.worst && diff.after.worst->crossable())) {
        clauses.emplace_back(diff.after.worst ? "not always crossable" : "in error");
    }
    clauses.push_back("bots' difficulty " + shiftText(diff, difficulty));
    clauses.push_back(proofShiftText(diff));
    return joined(clauses, "; ");
}

std::vector<std::string> linesOf(const PartDiff& diff, const Project& before, const Project& after) {
    std::vector<std::string> lines;
    std::ranges::transform(diff.alterations, std::back_inserter(lines), alterationText);
    for (const LaneDiff& lane : diff.lanes) {
        lines.push_back(laneDiffText(lane, before.chunks.at(diff.id), after.chunks.at(diff.id)));
    }
    return lines;
}

std::string tallyText(const Comparison& comparison) {
    std::map<std::pair<Subject, Fate>, int> counts;
    for (const PartDiff& diff : comparison) {
        ++counts[{diff.subject, diff.fate}];
    }
    std::vector<std::string> items;
    for (const auto& [what, count] : counts) {
        const std::string noun(nameOf(what.first));
        const std::string parts = what.first == Subject::Settings
                                      ? "the " + noun
                                      : std::to_string(count) + ' ' + noun + (count > 1 ? "s" : "");
        items.push_back(parts + ' ' + std::string(nameOf(what.second)));
    }
    return listText(items);
}

std::string gistOf(const Comparison& comparison, const Project& before, const Project& after) {
    if (comparison.size() != 1) {
        return tallyText(comparison);
    }
    const PartDiff& only = comparison.front();
    const std::vector<std::string> lines = linesOf(only, before, after);
    constexpr std::size_t longest = 80;
    const bool fits = lines.size() == 1 && lines.front().size() <= longest;
    return partText(only) + (fits ? ", " + lines.front() : ' ' + std::string(nameOf(only.fate)));
}

std::string partText(const PartDiff& diff) {
    return std::string(nameOf(diff.subject)) + (diff.id.empty() ? "" : ' ' + inQuotes(diff.id));
}

} // namespace lanesmith
