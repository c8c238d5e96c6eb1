#include "core/analysis/window_map.h"

#include "core/analysis/parallel.h"
#include "core/solve/slack_bound.h"
#include "core/solve/walls.h"

#include <algorithm>
#include <set>

namespace lanesmith {
namespace {

std::vector<Tick> levelsFor(const Rules& rules) {
    const Tick least = slackForWindow(rules.minWindowMs);
    std::set<Tick> levels{Tick(0), least / 2, least, maxSlack};
    for (const int milliseconds : {250, 400, 600}) {
        levels.insert(std::max(slackForWindow(milliseconds), least));
    }
    return {levels.begin(), levels.end()};
}

/// Raises to `level + 1` each cell that has reached no level, and all of whose ticks have `slack`.
void raiseCells(std::vector<std::uint8_t>& cells, int level, Tick slack, const Passage& passage, int column) {
    for (auto begin = cells.begin(); (begin = std::find(begin, cells.end(), 0)) != cells.end();) {
        const auto end = std::find_if(begin, cells.end(), [](int reached) { return reached != 0; });
        const TickSpan ticks{WindowMap::cell * (begin - cells.begin()),
                             WindowMap::cell * (end - cells.begin())};
        const std::optional<Entry> unserved = firstUnserved(passage, {Columns::only(column), ticks}, slack);
        const auto failed = unserved ? cells.begin() + unserved->tick.count() / WindowMap::cell.count() : end;
        std::fill(begin, failed, level + 1);
        begin = unserved ? failed + 1 : end;
    }
}

/// It lies in one of the lowest cells.
Narrowest worstEntryOf(const WindowMap& map, const Passage& passage, Columns columns) {
    int lowest = static_cast<int>(map.levels.size());
    columns.forEach(
        [&](int column) { lowest = std::min<int>(lowest, std::ranges::min(map.reached[column])); });
    const Tick floor = lowest == 0 ? -oneTick : map.levels[lowest - 1];
    Narrowest worst{{}, eternity};
    for (int cell = 0; cell < WindowMap::cellCount && worst.slack > floor; ++cell) {
        columns.forEach([&](int column) {
            const Entries entries{Columns::only(column), WindowMap::ticksOf(cell)};
            if (map.reached[column][cell] == lowest && worst.slack > floor &&
                (worst.slack == eternity || firstUnserved(passage, entries, worst.slack))) {
                worst = narrowestOf(passage, entries);
            }
        });
    }
    return worst;
}

} // namespace

Columns entryColumnsOf(const Terrain& terrain, const Rules& rules) {
    return rules.sideHops ? Columns::upTo(terrain.width())
                          : Columns::only(rules.startColumnOf(terrain.width()));
}

std::optional<WindowMap> windowMapOf(const Terrain& terrain, const Rules& rules, Columns columns,
                                     const std::stop_token& stop) {
    const Passage passage = passageAcross(terrain, rules, Waits::Briefly, stop);
    const Course usual = passage.courseFrom(Tick(0), std::countr_zero(columns.bits));
    const Tick most = rules.sideHops && furthestPastWalls(usual) < usual.goal ? -oneTick : slackBound(usual);

    WindowMap map{levelsFor(rules), std::vector<std::vector<std::uint8_t>>(terrain.width())};
    const auto survey = [&](std::size_t index) {
        const auto column = static_cast<int>(index);
        map.reached[column].resize(columns.contains(column) ? WindowMap::cellCount : 0);
        // From the top, since most cells are near it.
        for (auto level = std::ranges::upper_bound(map.levels, most) - map.levels.begin(); level-- > 0;) {
            raiseCells(map.reached[column], static_cast<int>(level), map.levels[level], passage, column);
        }
    };
    forEachInParallel(map.reached.size(), survey, stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    map.worst = worstEntryOf(map, passage, columns);
    map.worstWithWaiting =
        narrowestOf(passageAcross(terrain, rules, Waits::AtWill, stop), {columns, {Tick(0), worldLoop}});
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(map));
}

Narrowest narrowestIn(const Terrain& terrain, const Rules& rules, int column, int cell,
                      const std::stop_token& stop) {
    return narrowestOf(passageAcross(terrain, rules, Waits::Briefly, stop),
                       {Columns::only(column), WindowMap::ticksOf(cell)});
}

} // namespace lanesmith
