#include "app/editor/playhead.h"

#include "app/editor/value_text.h"
#include "core/model/limits.h"

namespace lanesmith {

Playhead::Playhead(QObject* parent) : QObject(parent) {
    connect(&m_clock, &FrameClock::elapsed, this, &Playhead::advance);
}

QString Playhead::secondsText() const {
    return lanesmith::secondsText(m_now.tick);
}

void Playhead::seek(Tick tick) {
    m_now = {std::clamp(tick, Tick(-limits::maxTick), Tick(limits::maxTick))};
    emit moved();
}

void Playhead::rewind() {
    seek(isLooping() ? m_loop.begin : Tick(0));
}

void Playhead::step(int ticks) {
    setPlaying(false);
    seek(m_now.tick + Tick(ticks));
}

QString Playhead::seekToText(const QString& text) {
    const TypedValue typed = readTyped(text, Unit::Ticks, {-limits::maxTick, limits::maxTick});
    if (typed.value) {
        seek(Tick(*typed.value));
    }
    return typed.refusal;
}

void Playhead::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        m_clock.start();
    } else {
        m_clock.stop();
        seek(m_now.tick);
    }
    emit playingChanged();
}

void Playhead::advance(double seconds) {
    m_now = m_now.after(seconds * m_speed);
    if (isLooping() && !m_loop.contains(m_now.tick)) {
        m_now.tick = m_loop.begin + floorMod(m_now.tick - m_loop.end, m_loop.size());
    }
    emit moved();
}

void Playhead::setLoop(TickSpan loop) {
    m_loop = loop;
    emit loopChanged();
}

} // namespace lanesmith
