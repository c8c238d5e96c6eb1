#include "core/study/survival.h"

namespace lanesmith {

Survival survivalOf(std::span<const PlayedRun* const> runs) {
    struct Change {
        int began = 0;
        int ended = 0;
        int died = 0;
    };
    std::map<Row, Change> changes;
    Survival survival;
    for (const PlayedRun* run : runs) {
        for (const auto& [reached, fall] : run->lives) {
            ++survival.lives;
            ++changes[reached.begin].began;
            ++changes[reached.end - 1].ended;
            changes[reached.end - 1].died += fall ? 1 : 0;
        }
    }
    int present = 0;
    double surviving = 1;
    for (const auto& [row, change] : changes) {
        present += change.began;
        if (change.died > 0) {
            surviving *= 1 - static_cast<double>(change.died) / present;
            survival.steps.push_back({row, present, change.died, surviving});
        }
        present -= change.ended;
        survival.furthest = row;
    }
    return survival;
}

std::vector<std::pair<std::string, int>> causesOf(std::span<const PlayedRun* const> runs) {
    std::map<std::string, int> counts;
    for (const PlayedRun* run : runs) {
        for (const Life& life : run->lives) {
            if (life.fall) {
                ++counts[run->headlineOf(*life.fall)];
            }
        }
    }
    std::vector<std::pair<std::string, int>> causes(counts.begin(), counts.end());
    std::ranges::stable_sort(causes, std::greater(), &std::pair<std::string, int>::second);
    return causes;
}

} // namespace lanesmith
