#include "core/solve/line_forecast.h"

#include "core/solve/gaps.h"

namespace lanesmith {

ScrollLine lineAfter(ScrollLine line, Row row, Tick ticks, const Rules& rules) {
    while (line.state == ScrollLine::State::Moving && ticks > Tick(0)) {
        // A real step pulls the line up and changes gear; the rest of that gear is then one stride.
        line.advance(row, rules);
        ticks -= oneTick;
        if (line.hasPassed(row)) {
            break;
        }
        const Distance lead = line.leadOf(row);
        const ScrollGear& gear =
            *std::prev(std::ranges::upper_bound(rules.scrollGears, lead, {}, &ScrollGear::lead));
        const Tick inGear = gear.speed == Speed(0)
                                ? ticks
                                : std::min(ticks, Tick((lead - gear.lead).count() / gear.speed.count()));
        line.position += gear.speed * inGear;
        ticks -= inGear;
    }
    return line;
}

Tick slowLinePasses(const Course& course, Row row) {
    const ScrollLine& line = course.start.line;
    if (line.state != ScrollLine::State::Moving) {
        return eternity;
    }
    const Speed slowest = std::ranges::min_element(course.rules.scrollGears, {}, &ScrollGear::speed)->speed;
    if (slowest == Speed(0)) {
        return line.hasPassed(row) ? course.start.tick : eternity;
    }
    return course.start.tick + ticksToCover(line.leadOf(row) + Distance(1), slowest);
}

bool outrunsLine(const Path& path, const Course& course) {
    ScrollLine line = course.start.line;
    Row row = course.start.row;
    Tick since = course.start.tick + oneTick;
    for (const Stride& stride : path) {
        line = lineAfter(line, row, stride.tick - since, course.rules);
        if (line.hasPassed(row)) {
            return false;
        }
        if (line.state == ScrollLine::State::Waiting) {
            line.state = ScrollLine::State::Moving;
        }
        row += rowsMoved(stride.hop);
        since = stride.tick;
    }
    return !lineAfter(line, row, oneTick, course.rules).hasPassed(row);
}

bool outrunsLineJittered(const Path& path, const Course& course, Tick slack) {
    // The real line never overtakes one that changes gear a tick sooner, never slows as it falls behind, and
    // chases the highest row that the player might be on.
    Rules eager = course.rules;
    const Speed top = std::ranges::max(eager.scrollGears, {}, &ScrollGear::speed).speed;
    for (Speed fastest; ScrollGear & gear : eager.scrollGears) {
        gear.lead = std::max(gear.lead - top * oneTick, Distance(0));
        gear.speed = fastest = std::max(fastest, gear.speed);
    }
    struct Change {
        Tick tick;
        Row ofHighest;
        Row ofLowest;
    };
    std::vector<Change> changes;
    for (const Stride& stride : path) {
        const Row rows = rowsMoved(stride.hop);
        changes.push_back({stride.tick - slack * rows, rows, 0});
        changes.push_back({stride.tick + slack * rows, 0, rows});
    }
    std::ranges::sort(changes, {}, &Change::tick);

    ScrollLine line{ScrollLine::State::Moving, course.start.line.position};
    Row highest = course.start.row;
    Row lowest = highest;
    Tick since = course.start.tick + oneTick;
    for (const Change& change : changes) {
        line = lineAfter(line, highest, change.tick - since, eager);
        if (change.tick > since && line.hasPassed(lowest)) {
            return false;
        }
        since = std::max(since, change.tick);
        highest += change.ofHighest;
        lowest += change.ofLowest;
    }
    return true;
}

} // namespace lanesmith
