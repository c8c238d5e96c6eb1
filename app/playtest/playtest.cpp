#include "app/playtest/playtest.h"

#include "app/editor/value_text.h"
#include "core/world/crossing.h"

namespace lanesmith {
namespace {

std::optional<Hop> hopOfKey(int key) {
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_W:
        return Hop::Up;
    case Qt::Key_Down:
    case Qt::Key_S:
        return Hop::Down;
    case Qt::Key_Left:
    case Qt::Key_A:
        return Hop::Left;
    case Qt::Key_Right:
    case Qt::Key_D:
        return Hop::Right;
    default:
        return std::nullopt;
    }
}

} // namespace

Playtest::Playtest(Document& document, Preview& preview, Notices& /*notices*/)
    : m_document(document), m_preview(preview) {
    connect(&m_clock, &FrameClock::elapsed, this, &Playtest::advance);
    connect(&document, &Document::opened, this, &Playtest::stop);
}

Framing Playtest::framing() const {
    const double rows = std::max(inTiles(m_rules.viewDepth) - 3, inTiles(m_rules.scrollMaxLead) + 3);
    return {inTiles(m_player.line.position) + rows / 2 - 1.5, rows};
}

Overlay Playtest::overlay() const {
    return {.figures = {figureOn(m_track, m_now)},
            .finishRow = m_terrain.rows().end,
            .scrollLine = inTiles(m_player.line.position)};
}

QString Playtest::outcome() const {
    if (!m_player.death) {
        return m_phase == Phase::Crossed ? tr("Crossed in %1").arg(timeText()) : QString();
    }
    const std::array causes{tr("Hit by a car"),      tr("Hit by a police car"),       tr("Hit by a train"),
                            tr("Fell in the water"), tr("Carried away by the river"), tr("Left behind")};
    return causes[static_cast<std::size_t>(*m_player.death)];
}

QString Playtest::timeText() const {
    return secondsText(m_track.landings.size() > 1 ? m_player.tick - m_track.landings[1].tick : Tick(0));
}

void Playtest::start() {
    m_document.finishTyping();
    m_preview.playhead()->setPlaying(false);
    m_terrain = m_preview.terrain();
    m_rules = m_document.rules();
    m_now = {m_preview.now().tick};
    m_player =
        startPlayer({.tick = m_now.tick, .row = m_terrain.rows().begin - 1, .column = m_preview.column()},
                    m_terrain.width(), m_rules);
    m_track = Track(m_player, m_terrain);
    m_hops = {};
    m_clock.start();
    setPhase(Phase::Waiting);
    emit looksChanged();
}

void Playtest::stop() {
    m_clock.stop();
    setPhase(Phase::Off);
}

bool Playtest::press(int key) {
    const std::optional<Hop> hop = hopOfKey(key);
    if (hop && isUnderWay()) {
        m_hops.press(*hop);
    }
    return hop.has_value();
}

void Playtest::advance(double seconds) {
    m_now = m_now.after(seconds);
    while (isUnderWay() && m_player.tick < m_now.tick) {
        const StepEvents events = step(m_player, m_terrain, m_rules, m_hops.takeFor(m_player));
        m_track.follow(m_player, m_terrain, events);
        if (events.died) {
            setPhase(Phase::Died);
        } else if (events.hopped) {
            setPhase(hasCrossed(m_player, m_terrain) ? Phase::Crossed : Phase::Hopping);
        }
    }
    emit looksChanged();
}

void Playtest::setPhase(Phase phase) {
    if (std::exchange(m_phase, phase) != phase) {
        emit phaseChanged();
    }
}

} // namespace lanesmith
