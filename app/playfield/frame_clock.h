#pragma once

#include <QAbstractAnimation>

namespace lanesmith {

/// While running, says once a frame how much time has gone by. As an animation, it keeps step with the
/// display.
class FrameClock : public QAbstractAnimation {
    Q_OBJECT

public:
    /// A stall counts for no more than this, so that it cannot fast-forward a player to their death.
    static constexpr int longestFrameMs = 100;

    [[nodiscard]] int duration() const override { return -1; }
    [[nodiscard]] bool isRunning() const { return state() == Running; }

signals:
    void elapsed(double seconds);

protected:
    void updateCurrentTime(int nowMs) override {
        if (const int sinceLast = nowMs - std::exchange(m_lastMs, nowMs); sinceLast > 0) {
            emit elapsed(std::min(sinceLast, longestFrameMs) / 1000.0);
        }
    }

private:
    int m_lastMs = 0;
};

} // namespace lanesmith
