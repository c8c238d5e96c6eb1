#pragma once

#include "app/document/notices.h"
#include "app/editor/preview.h"
#include "app/playtest/hop_queue.h"

namespace lanesmith {

/// Crossing the previewed chunk from the keyboard. It plays a copy, and changes nothing in the editor.
class Playtest : public Stage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the playtest")
    Q_PROPERTY(bool active READ isActive NOTIFY phaseChanged)
    Q_PROPERTY(Phase phase READ phase NOTIFY phaseChanged)
    Q_PROPERTY(QString outcome READ outcome NOTIFY phaseChanged)
    Q_PROPERTY(QString timeText READ timeText NOTIFY looksChanged)
    Q_PROPERTY(int score READ score NOTIFY looksChanged)

public:
    enum class Phase { Off, Waiting, Hopping, Died, Crossed };
    Q_ENUM(Phase)

    Playtest(Document& document, Preview& preview, Notices& notices);

    [[nodiscard]] const Terrain& terrain() const override { return m_terrain; }
    [[nodiscard]] Moment now() const override { return m_now; }
    [[nodiscard]] Framing framing() const override;
    [[nodiscard]] Overlay overlay() const override;

    [[nodiscard]] const Player& player() const { return m_player; }
    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] bool isActive() const { return m_phase != Phase::Off; }
    [[nodiscard]] QString outcome() const;
    /// Counted from the first hop.
    [[nodiscard]] QString timeText() const;
    [[nodiscard]] int score() const { return static_cast<int>(m_player.score()); }

    /// Starts, or starts again, at the preview's playhead and column.
    Q_INVOKABLE void start();
    Q_INVOKABLE void stop();
    /// Whether the key is one that hops.
    Q_INVOKABLE bool press(int key);
    void advance(double seconds);

signals:
    void phaseChanged();

private:
    [[nodiscard]] bool isUnderWay() const { return m_phase == Phase::Waiting || m_phase == Phase::Hopping; }
    void setPhase(Phase phase);

    Document& m_document;
    Preview& m_preview;
    FrameClock m_clock;
    Phase m_phase = Phase::Off;
    Terrain m_terrain;
    Rules m_rules;
    Moment m_now;
    Player m_player;
    Track m_track{m_player, m_terrain};
    HopQueue m_hops;
};

} // namespace lanesmith
