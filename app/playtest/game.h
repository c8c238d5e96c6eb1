#pragma once

#include "app/playfield/frame_clock.h"
#include "app/playfield/particles.h"
#include "app/playtest/chase_camera.h"
#include "app/playtest/debrief.h"
#include "app/playtest/game_menu.h"
#include "app/playtest/key_bindings.h"
#include "app/playtest/scoreboard.h"
#include "app/sound/mixer.h"

namespace lanesmith {

/// The game as a playtester meets it: from the menu into a run, and from its end into the next.
class Game : public lanesmith::Stage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the game")
    Q_PROPERTY(lanesmith::GameMenu* menu READ menu CONSTANT)
    Q_PROPERTY(lanesmith::Scoreboard* scoreboard READ scoreboard CONSTANT)
    Q_PROPERTY(lanesmith::Debrief* debrief READ debrief CONSTANT)
    Q_PROPERTY(lanesmith::KeyBindings* keys READ keys CONSTANT)
    Q_PROPERTY(lanesmith::Mixer* mixer READ mixer CONSTANT)
    Q_PROPERTY(bool active READ isActive NOTIFY phaseChanged)
    Q_PROPERTY(Phase phase READ phase NOTIFY phaseChanged)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY phaseChanged)
    Q_PROPERTY(bool inMenu READ isInMenu NOTIFY phaseChanged)
    /// Play has been pressed, and the scenario is still being vetted.
    Q_PROPERTY(bool starting MEMBER m_starting NOTIFY phaseChanged)
    Q_PROPERTY(bool watching READ isWatching NOTIFY phaseChanged)
    Q_PROPERTY(bool atLastChance READ isAtLastChance NOTIFY phaseChanged)
    /// A level has been finished, and another follows it.
    Q_PROPERTY(bool hasNextLevel READ hasNextLevel NOTIFY phaseChanged)
    Q_PROPERTY(QString title READ title NOTIFY phaseChanged)
    Q_PROPERTY(QString note READ note NOTIFY phaseChanged)
    Q_PROPERTY(QString outcome READ outcome NOTIFY phaseChanged)

public:
    enum class Phase {
        Off,
        Title,   ///< The menu, before any run.
        Held,    ///< The world stands still until a key is pressed: after a rewind, on a lane or in a level.
        Waiting, ///< For the first hop.
        Hopping,
        Died,
        Crossed,
    };
    Q_ENUM(Phase)

    explicit Game(FrameClock::WallClock wallClock = std::chrono::steady_clock::now);

    [[nodiscard]] const Stream& stream() const override { return m_live.world(); }
    [[nodiscard]] Moment now() const override { return m_live.now(); }
    [[nodiscard]] Framing framing() const override;
    [[nodiscard]] Overlay overlay() const override;

    [[nodiscard]] GameMenu* menu() { return &m_menu; }
    [[nodiscard]] Scoreboard* scoreboard() { return &m_scoreboard; }
    [[nodiscard]] Debrief* debrief() { return &m_debrief; }
    [[nodiscard]] KeyBindings* keys() { return &m_keys; }
    [[nodiscard]] Mixer* mixer() { return &m_mixer; }

    [[nodiscard]] const LiveRun& live() const { return m_live; }
    [[nodiscard]] const Player& player() const { return m_live.player(); }
    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] bool isActive() const { return m_phase != Phase::Off; }
    [[nodiscard]] bool isPaused() const { return m_paused; }
    [[nodiscard]] bool isInMenu() const { return m_paused || m_phase == Phase::Title; }
    [[nodiscard]] bool isWatching() const { return m_live.setup().watched.has_value(); }
    [[nodiscard]] bool isAtLastChance() const {
        return m_debrief.lastChance() && m_debrief.lastChance()->player == player();
    }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString note() const { return QString::fromStdString(m_live.setup().note); }
    /// Empty until the run is over.
    [[nodiscard]] QString outcome() const;

    void showTitle();
    void play(RunSetup setup);
    /// Plays what the menu has chosen, as soon as it is ready.
    Q_INVOKABLE void playChosen();
    Q_INVOKABLE void restart();
    Q_INVOKABLE void takeNewSeed();
    [[nodiscard]] bool hasNextLevel() const;
    Q_INVOKABLE void playNextLevel();
    /// Back to the last chance to survive, and from there a second further each time.
    Q_INVOKABLE void rewind();
    Q_INVOKABLE void forgetRecord();
    void setPaused(bool paused);
    Q_INVOKABLE void stop();

    /// Whether the key means anything now. `repeated` is for a key that is being held down.
    Q_INVOKABLE bool press(int key, bool repeated = false);
    void advance(double seconds);

signals:
    void phaseChanged();
    /// A run has ended or been broken off, and `live` still has it.
    void settled();

private:
    void show(RunSetup setup, Phase phase);
    void takeSoundsOfRow();
    void settle();
    void hop(Hop hop, bool repeated);
    void carryOut(PlayAction action);
    void setPhase(Phase phase);
    [[nodiscard]] Phase phaseOfRun() const;

    GameMenu m_menu;
    Scoreboard m_scoreboard;
    Debrief m_debrief;
    KeyBindings m_keys;
    Mixer m_mixer;
    FrameClock m_clock;
    LiveRun m_live{m_menu.backdrop()};
    ChaseCamera m_camera;
    Particles m_particles;
    Phase m_phase = Phase::Off;
    bool m_paused = false;
    bool m_starting = false;
};

} // namespace lanesmith
