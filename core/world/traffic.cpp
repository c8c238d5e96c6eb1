#include "core/world/traffic.h"

namespace lanesmith {

TickSpan Passes::ticksOfThisOne() const {
    const Mover mover{emitted(), m_layer->speedOfObject(emitted()), m_shape};
    if (m_body.centre.drift == Distance(0)) {
        return ticksOver(*m_layer, mover, m_body.at(Tick(0)));
    }
    const Extent object = extentAt(*m_layer, mover, mover.emitted);
    if (m_closing == Speed(0)) {
        // They move as one, so the object overlaps the body for good or not at all.
        const TickSpan passed{-eternity, -eternity};
        return mover.emitted > m_lastInReach               ? never
               : object.overlaps(m_body.at(mover.emitted)) ? always
                                                           : passed;
    }
    // Seen from the object, with its emission as tick 0.
    const Body body{{m_body.centre.at(mover.emitted), m_layer->velocityOf(-m_closing) * oneTick},
                    m_body.reach};
    const TickSpan since = body.ticksOver(object);
    return {mover.emitted + since.begin, mover.emitted + since.end};
}

} // namespace lanesmith
