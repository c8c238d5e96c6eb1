#include "app/playtest/game.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "app/playtest/feedback.h"
#include "core/run/foothold.h"
#include "core/run/replay.h"

namespace lanesmith {

Game::Game(FrameClock::WallClock wallClock) : m_clock(std::move(wallClock)) {
    connect(&m_clock, &FrameClock::elapsed, this, &Game::advance);
    connect(&m_debrief, &Debrief::changed, this, &Stage::looksChanged);
    connect(this, &Stage::looksChanged, this, &Game::takeSoundsOfRow);
    const auto followMenu = [this] {
        if (m_starting) {
            playChosen();
        } else if (m_phase == Phase::Title) {
            showTitle();
        }
    };
    connect(&m_menu, &GameMenu::prepared, this, followMenu);
    connect(&m_menu, &GameMenu::seedChanged, this, followMenu);
}

Framing Game::framing() const {
    Framing framing = m_camera.framing();
    // The title's menu stands to the left of the field.
    framing.aside -= m_phase == Phase::Title ? 3 : 0;
    return framing;
}

Overlay Game::overlay() const {
    Overlay overlay{.figures = {m_live.figure()}, .particles = &m_particles, .pickedUp = &m_live.pickedUp()};
    if (const std::optional<Figure> ghost = m_live.ghostFigure()) {
        overlay.figures.push_back(*ghost);
    }
    std::ranges::copy(m_live.figuresAtHome(), std::back_inserter(overlay.figures));
    overlay.finishRow = m_live.run().finishRow();
    if (player().line.state == ScrollLine::State::Moving) {
        overlay.scrollLine = inTiles(player().line.position);
    }
    overlay.trail = m_phase == Phase::Held || m_phase == Phase::Died ? m_debrief.escape() : nullptr;
    return overlay;
}

QString Game::title() const {
    if (m_live.run().trips()) {
        return GameMenu::titleOf(m_live.setup());
    }
    return tr("%1  ·  seed %2").arg(GameMenu::titleOf(m_live.setup()), QString::number(m_live.setup().seed));
}

QString Game::outcome() const {
    if (m_live.run().isFinished()) {
        return (m_live.setup().plan->alone ? tr("Crossed in %1") : tr("Finished in %1"))
            .arg(secondsText(m_live.time()));
    }
    return m_live.isOver() ? toQt(headlineOf(outcomeOf(m_live.run()), m_live.run().plan().settings.catalogue))
                           : QString();
}

void Game::showTitle() {
    show(m_menu.backdrop(), Phase::Title);
}

void Game::play(RunSetup setup) {
    // On a lane, or against a level's clock, a player should be ready first.
    const bool holds =
        ((setup.start && setup.start->row >= 0) || setup.plan->scenario.level) && !setup.watched;
    show(std::move(setup), holds ? Phase::Held : Phase::Waiting);
}

void Game::playChosen() {
    if (std::optional<RunSetup> setup = m_menu.setup()) {
        m_menu.remember();
        play(std::move(*setup));
    } else {
        m_starting = m_menu.problem().isEmpty();
        emit phaseChanged();
    }
}

void Game::restart() {
    play(m_live.setup());
}

void Game::takeNewSeed() {
    RunSetup setup = m_live.setup();
    if (setup.watched || m_live.run().trips()) {
        return;
    }
    setup.seed = anotherSeed(setup.seed);
    if (!setup.plan->alone) {
        m_menu.choose(setup.id);
        m_menu.setSeed(setup.seed);
        m_menu.remember();
    }
    play(std::move(setup));
}

bool Game::hasNextLevel() const {
    return m_phase == Phase::Crossed && !isWatching() && !m_menu.levelAfter(m_live.setup().id).empty();
}

void Game::playNextLevel() {
    if (hasNextLevel()) {
        m_menu.choose(m_menu.levelAfter(m_live.setup().id));
        playChosen();
    }
}

void Game::rewind() {
    if (m_paused || !m_debrief.canRewind() || (m_phase != Phase::Died && m_phase != Phase::Held)) {
        return;
    }
    m_live.rewind(m_phase == Phase::Died ? m_debrief.lastChance()->player.tick
                                         : player().tick - Tick(ticksPerSecond));
    m_camera = {player(), m_live.run().plan().rules(), m_live.run().plan().width};
    m_particles = {};
    m_scoreboard.begin(m_live);
    setPhase(Phase::Held);
}

void Game::forgetRecord() {
    m_scoreboard.forgetRecord(m_live);
    m_menu.readProgress();
    emit looksChanged();
}

void Game::setPaused(bool paused) {
    if (m_phase != Phase::Off && m_phase != Phase::Title && std::exchange(m_paused, paused) != paused) {
        m_starting = false;
        m_live.forgetWaitingHops();
        m_mixer.voices().silence();
        setPhase(m_phase);
    }
}

void Game::stop() {
    settle();
    m_debrief.clear();
    m_mixer.close();
    m_paused = m_starting = false;
    setPhase(Phase::Off);
}

bool Game::press(int key, bool repeated) {
    if (!isActive()) {
        return false;
    }
    const std::optional<PlayAction> action = m_keys.actionOf(key);
    const bool confirms = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (action && *action <= PlayAction::Right && !isInMenu()) {
        hop(static_cast<Hop>(*action), repeated);
    } else if (action && *action > PlayAction::Right && m_phase != Phase::Title && !repeated) {
        carryOut(*action);
    } else if (confirms && !isInMenu() && !repeated && hasNextLevel()) {
        playNextLevel();
    } else if (confirms && !isInMenu() && !repeated) {
        m_live.isOver() ? restart() : setPhase(phaseOfRun());
    } else {
        return false;
    }
    return true;
}

void Game::carryOut(PlayAction action) {
    switch (action) {
    case PlayAction::Restart:
        return restart();
    case PlayAction::NewSeed:
        return takeNewSeed();
    case PlayAction::Rewind:
        return rewind();
    default:
        return setPaused(!m_paused);
    }
}

void Game::advance(double seconds) {
    if (m_paused || m_phase == Phase::Held || m_phase == Phase::Off) {
        return;
    }
    m_live.advance(seconds, [this](const RunEvent& event) {
        if (m_phase != Phase::Title) {
            takeSoundsOfRow();
            giveFeedback(event, m_live.run(), m_mixer.voices(), m_particles);
        }
        if (event.kind == RunEvent::Kind::Death && player().killer && player().death != Death::Water &&
            player().death != Death::CarriedAway) {
            m_camera.shake();
        }
    });
    m_camera.follow(player(), m_live.run().plan().rules(), seconds);
    m_scoreboard.follow(m_live);
    if (m_phase != Phase::Title && m_phase != phaseOfRun()) {
        if (m_live.isOver()) {
            settle();
            m_debrief.review(m_live);
        }
        setPhase(phaseOfRun());
    }
    emit looksChanged();
}

void Game::show(RunSetup setup, Phase phase) {
    settle();
    if (setup.start && !setup.watched) {
        setup.start =
            footholdNear(*setup.start, streamOf(setup.plan, setup.seed, 1).terrain(), setup.plan->rules());
    }
    m_live = LiveRun(std::move(setup));
    m_camera = {player(), m_live.run().plan().rules(), m_live.run().plan().width};
    m_particles = {};
    m_debrief.clear();
    m_scoreboard.begin(m_live);
    if (m_phase == Phase::Off) {
        m_mixer.open();
    }
    m_paused = m_starting = false;
    setPhase(phase);
}

void Game::takeSoundsOfRow() {
    m_mixer.voices().setOwnSounds(themeAt(player().row).sounds());
}

void Game::settle() {
    if (m_phase == Phase::Held || m_phase == Phase::Waiting || m_phase == Phase::Hopping) {
        m_scoreboard.settle(m_live);
        m_menu.readProgress();
        emit settled();
    }
}

void Game::hop(Hop hop, bool repeated) {
    // A key that is held hops on, but never piles up hops to come after it is let go.
    if (repeated && (m_live.hasHopWaiting() || !player().mayHopNextTick() || m_phase != Phase::Hopping)) {
        return;
    }
    m_live.press(hop);
    if (m_phase == Phase::Held) {
        setPhase(phaseOfRun());
    }
}

void Game::setPhase(Phase phase) {
    m_phase = phase;
    if (m_paused || phase == Phase::Held || phase == Phase::Off) {
        m_clock.stop();
    } else {
        m_clock.start();
    }
    emit phaseChanged();
    emit looksChanged();
}

Game::Phase Game::phaseOfRun() const {
    if (m_live.isOver()) {
        return player().death ? Phase::Died : Phase::Crossed;
    }
    return m_live.recorder().hops().empty() ? Phase::Waiting : Phase::Hopping;
}

} // namespace lanesmith
