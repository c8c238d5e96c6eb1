#include "tests/core/proof/jitter.h"

#include "core/world/dice.h"

namespace lanesmith::testing {
namespace {

Tick errorOf(Jitter jitter, Tick slack, std::int64_t hop, std::int64_t hops, Dice dice) {
    switch (jitter) {
    case Jitter::Early:
        return -slack;
    case Jitter::Late:
        return slack;
    case Jitter::EarlyThenLate:
        return hop < dice.within({0, hops - 1}) ? -slack : slack;
    case Jitter::Alternating:
        return (hop + dice.within({0, 1})) % 2 == 0 ? -slack : slack;
    case Jitter::Extreme:
        return slack * dice.with(hop).within({-1, 1}, 2);
    case Jitter::Random:
        break;
    }
    return Tick(dice.with(hop).within({-slack.count(), slack.count()}));
}

} // namespace

Route jittered(Route route, Jitter jitter, Tick slack, Tick ready, Tick cooldown, Seed seed) {
    for (std::int64_t index = 0; TimedHop & hop : route) {
        hop.tick = std::max(ready, hop.tick + errorOf(jitter, slack, index++, std::ssize(route), Dice(seed)));
        ready = hop.tick + cooldown;
    }
    return route;
}

} // namespace lanesmith::testing
