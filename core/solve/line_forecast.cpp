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

} // namespace lanesmith
