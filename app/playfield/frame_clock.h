#pragma once

#include "core/world/moment.h"

#include <QAbstractAnimation>

#include <chrono>
#include <functional>
#include <utility>

namespace lanesmith {

/// While running, says once a frame how much time has gone by. As an animation, it keeps step with the
/// display. An animation's own time will not do: it counts frames, at the rate of the primary screen.
class FrameClock : public QAbstractAnimation {
    Q_OBJECT

public:
    using WallClock = std::function<std::chrono::steady_clock::time_point()>;

    explicit FrameClock(WallClock wallClock = std::chrono::steady_clock::now)
        : m_wallClock(std::move(wallClock)) {}

    [[nodiscard]] int duration() const override { return -1; }
    [[nodiscard]] bool isRunning() const { return state() == Running; }

signals:
    void elapsed(double seconds);

protected:
    void updateCurrentTime(int animationTime) override {
        const auto now = m_wallClock();
        const std::chrono::duration<double> sinceLast = now - std::exchange(m_last, now);
        // Starting is no frame.
        if (animationTime > 0) {
            emit elapsed(std::min(sinceLast.count(), longestFrame));
        }
    }

private:
    WallClock m_wallClock;
    std::chrono::steady_clock::time_point m_last;
};

} // namespace lanesmith
