#include "core/analysis/sight.h"

#include "core/world/traffic.h"

namespace lanesmith {
namespace {

/// `notified` is how long before it is emitted an object is announced.
void keepWhatIsSeen(RolledLayer& seen, const RolledLayer& layer, Tick tick, Tick notified,
                    const Rules& rules) {
    // So long that what is seen comes just once.
    constexpr Tick once{std::int64_t{1} << 32};
    seen.period = once;
    seen.fit = {};
    seen.emissionCount = 0;
    bool crowded = false;
    const auto notice = [&](const Mover& mover) {
        crowded = seen.emissionCount == seen.emissionSlots.size();
        if (!crowded) {
            Emission& emission = seen.emissionSlots[seen.emissionCount++] = *mover.shape;
            emission.phase = floorMod(mover.emitted, once);
        }
    };

    const Extent view{-rules.viewSide, layer.width + rules.viewSide};
    const TickSpan look{tick, tick + oneTick};
    forEachPassing(layer, view, look, [&](const Mover& mover, TickSpan) { notice(mover); });
    forEachEmitted(layer, notified > Tick(0) ? TickSpan{tick, look.end + notified} : TickSpan{},
                   [&](const Mover& mover) {
                       if (!ticksOver(layer, mover, view).overlaps(look)) {
                           notice(mover);
                       }
                   });
    std::ranges::sort(seen.emissions(), {}, &Emission::phase);
    // With more than a whole burst in view, the layer's rhythm is plain to see.
    if (crowded) {
        seen = layer;
    }
}

} // namespace

void forgetWhatIsUnseen(RolledLane& seen, const RolledLane& lane, Tick tick, const Rules& rules) {
    for (int index = 0; index < lane.layerCount(); ++index) {
        const RolledLayer& layer = lane.layer(index);
        const Tick notified =
            layer.look == ObjectKind::Train ? layer.period - Tick(layer.values[Field::WarnOn]) : Tick(0);
        if (layer.emissionCount > 0) {
            keepWhatIsSeen(seen.layer(index), layer, tick, notified, rules);
        }
    }
}

} // namespace lanesmith
