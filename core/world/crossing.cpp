#include "core/world/crossing.h"

namespace lanesmith {

Player playRoute(Player player, const Terrain& terrain, const Rules& rules, const Route& route) {
    for (const auto& [tick, hop] : route) {
        while (!player.death && player.tick < tick) {
            step(player, terrain, rules, player.tick + oneTick == tick ? std::optional(hop) : std::nullopt);
        }
    }
    return player;
}

} // namespace lanesmith
