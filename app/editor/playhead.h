#pragma once

#include "app/playfield/frame_clock.h"
#include "core/world/moment.h"

#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// The preview's time, and its transport. Ticks are doubles toward QML, which holds all of them exactly.
class Playhead : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The preview has the playhead")
    Q_PROPERTY(double tick READ tickNumber NOTIFY moved)
    Q_PROPERTY(QString secondsText READ secondsText NOTIFY moved)
    Q_PROPERTY(bool playing READ isPlaying WRITE setPlaying NOTIFY playingChanged)
    Q_PROPERTY(double speed MEMBER m_speed NOTIFY speedChanged)
    Q_PROPERTY(bool looping READ isLooping NOTIFY loopChanged)

public:
    explicit Playhead(QObject* parent = nullptr);

    [[nodiscard]] Moment now() const { return m_now; }
    [[nodiscard]] double tickNumber() const { return static_cast<double>(m_now.tick.count()); }
    [[nodiscard]] QString secondsText() const;
    void seek(Tick tick);
    Q_INVOKABLE void rewind();
    /// Pauses, and moves by whole ticks.
    Q_INVOKABLE void step(int ticks);
    /// Takes ticks or seconds. Gives why not, if it is neither.
    Q_INVOKABLE QString seekToText(const QString& text);

    [[nodiscard]] bool isPlaying() const { return m_clock.isRunning(); }
    void setPlaying(bool playing);
    void advance(double seconds);

    /// Empty while not looping.
    [[nodiscard]] TickSpan loop() const { return m_loop; }
    [[nodiscard]] bool isLooping() const { return !m_loop.empty(); }
    void setLoop(TickSpan loop);

signals:
    void moved();
    void playingChanged();
    void speedChanged();
    void loopChanged();

private:
    FrameClock m_clock;
    Moment m_now;
    double m_speed = 1;
    TickSpan m_loop;
};

} // namespace lanesmith
