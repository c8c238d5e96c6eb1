#include "app/timeline/timeline.h"

#include <QScopedValueRollback>

namespace lanesmith {

Timeline::Timeline(Document& document, Preview& preview) : m_document(document), m_preview(preview) {
    connect(this, &Timeline::viewChanged, this, &Timeline::playheadMoved);
    connect(preview.playhead(), &Playhead::moved, this, &Timeline::followPlayhead);
}

void Timeline::setWidth(double width) {
    m_width = std::max(width, 1.0);
    emit viewChanged();
}

double Timeline::xOf(Tick tick) const {
    return (static_cast<double>(tick.count()) - m_firstTick) / m_ticksPerPixel;
}

Tick Timeline::tickAt(double x) const {
    return Tick(std::llround(m_firstTick + x * m_ticksPerPixel));
}

double Timeline::playheadX() const {
    const Moment now = m_preview.now();
    return xOf(now.tick) + now.fraction / m_ticksPerPixel;
}

void Timeline::zoomBy(double factor, double x) {
    const double ticksPerPixel = std::clamp(m_ticksPerPixel / factor, 0.1, 60.0);
    m_firstTick += x * (m_ticksPerPixel - ticksPerPixel);
    m_ticksPerPixel = ticksPerPixel;
    emit viewChanged();
}

void Timeline::panBy(double pixels) {
    m_firstTick -= pixels * m_ticksPerPixel;
    emit viewChanged();
}

void Timeline::scrubTo(double x) {
    const QScopedValueRollback scrubbing(m_scrubbing, true);
    m_preview.playhead()->seek(tickAt(std::clamp(x, 0.0, m_width)));
}

void Timeline::loopBetween(double x, double otherX) {
    m_preview.playhead()->setLoop({tickAt(std::max(std::min(x, otherX), 0.0)), tickAt(std::max(x, otherX))});
}

void Timeline::toggleLoop() {
    if (m_preview.playhead()->isLooping()) {
        m_preview.playhead()->setLoop({});
    } else {
        constexpr double margin = 15;
        loopBetween(margin, m_width - margin);
    }
}

void Timeline::followPlayhead() {
    // Turning the page in the middle of a drag would pull the track from under the hand.
    const double x = playheadX();
    if ((x < 0 || x > m_width) && !m_scrubbing && !m_document.inGesture()) {
        constexpr double margin = 15;
        panBy(margin - x);
    } else {
        emit playheadMoved();
    }
}

Tick Timeline::rulerStep() const {
    constexpr double labelWidth = 64;
    constexpr std::array steps{15, 30, 60, 150, 300, 600, 1500, 3000, 9000};
    const auto roomy =
        std::ranges::find_if(steps, [&](int step) { return step / m_ticksPerPixel >= labelWidth; });
    return Tick(roomy == steps.end() ? steps.back() : *roomy);
}

std::vector<Grip> Timeline::gripsOn(int lane, const Strip& strip) const {
    constexpr double leastSpacing = 14;
    if (!isInHand(lane)) {
        return {};
    }
    std::vector<Grip> grips = gripsOf(m_preview, m_document.chunk().lanes[lane], lane, strip, visible());
    return static_cast<double>(grips.size()) * leastSpacing > m_width ? std::vector<Grip>() : grips;
}

} // namespace lanesmith
