#include "app/shell/playtest.h"

namespace lanesmith {

Playtest::Playtest(Document& document, Preview& preview, Notices& notices)
    : m_document(document), m_preview(preview), m_attempt(document, preview),
      m_replays(document, m_attempt, notices) {
    connect(&preview, &Preview::rolled, this, &Playtest::startChanged);
    connect(&document, &Document::opened, this, [this] {
        stop();
        m_attempt.dismiss();
    });
    connect(this, &Game::settled, this, [this] {
        // A rewind that was never played on from says less than the death that it came back from.
        if (phase() != Phase::Held && !live().recorder().hops().empty()) {
            m_last = {live().setup(), live().recorder().attempt()};
        }
    });
    connect(this, &Game::phaseChanged, this, &Playtest::showLastAttempt);
    connect(this, &Game::phaseChanged, this, [this] {
        if (isPaused() && menu()->type() < 0) {
            menu()->chooseLastPlayed();
        }
    });
}

void Playtest::start() {
    if (m_document.hasChunk()) {
        crossFrom(-1);
    } else {
        startAtMenu();
    }
}

void Playtest::startHere() {
    if (canStartHere()) {
        crossFrom(*m_document.selection().lanes.begin());
    }
}

bool Playtest::canStartHere() const {
    return m_preview.showsChunk() && !m_document.selection().lanes.empty();
}

void Playtest::startAtMenu() {
    offerProject();
    menu()->choose(m_document.selection().scenario);
    if (menu()->type() < 0) {
        menu()->chooseLastPlayed();
    } else {
        menu()->setSeed(m_preview.seed());
    }
    showTitle();
}

void Playtest::offerProject() {
    m_document.finishTyping();
    m_preview.playhead()->setPlaying(false);
    if (m_preview.showsGuest()) {
        m_attempt.dismiss();
    }
    menu()->offer(m_document.snapshot());
}

void Playtest::crossFrom(Row row) {
    offerProject();
    play({.plan = m_preview.stream().plan(),
          .id = m_document.selection().chunk,
          .seed = m_preview.seed(),
          .start = Start{.tick = m_preview.now().tick, .row = row, .column = m_preview.column()}});
}

void Playtest::showLastAttempt() {
    if (isActive() || !m_last) {
        return;
    }
    const auto [setup, attempt] = *std::exchange(m_last, std::nullopt);
    if (setup.plan->alone) {
        m_attempt.showCrossing(setup.id, attempt, tr("Your attempt"));
    } else {
        m_attempt.offerRun({{.id = setup.id, .attempt = attempt}, setup.plan, GameMenu::titleOf(setup)});
    }
}

} // namespace lanesmith
