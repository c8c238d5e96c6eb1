#pragma once

#include "app/playtest/game.h"
#include "app/replays/attempt_view.h"
#include "app/replays/replay_shelf.h"

namespace lanesmith {

/// The game within the editor. It plays a copy of the project, and changes nothing in it.
class Playtest : public lanesmith::Game {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the playtest")
    Q_PROPERTY(lanesmith::AttemptView* attempt READ attempt CONSTANT)
    Q_PROPERTY(lanesmith::ReplayShelf* replays READ replays CONSTANT)
    Q_PROPERTY(bool canStartHere READ canStartHere NOTIFY startChanged)

public:
    Playtest(Document& document, Preview& preview, Notices& notices);
    ~Playtest() override { stop(); }

    [[nodiscard]] AttemptView* attempt() { return &m_attempt; }
    [[nodiscard]] ReplayShelf* replays() { return &m_replays; }

    /// Crosses the selected chunk from the preview's playhead and column, or else opens the game's menu.
    Q_INVOKABLE void start();
    /// The same, but from the first selected lane.
    Q_INVOKABLE void startHere();
    [[nodiscard]] bool canStartHere() const;
    Q_INVOKABLE void startAtMenu();

signals:
    void startChanged();

private:
    void offerProject();
    void crossFrom(Row row);
    void showLastAttempt();

    Document& m_document;
    Preview& m_preview;
    AttemptView m_attempt;
    ReplayShelf m_replays;
    std::optional<std::pair<RunSetup, Attempt>> m_last;
};

} // namespace lanesmith
