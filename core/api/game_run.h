#pragma once

#include "core/api/event_queue.h"
#include "core/api/scene.h"
#include "core/format/replay_file.h"
#include "core/run/play.h"

namespace lanesmith::api {

/// A `Play` as the C API shows it: in whole ticks, with poses, and with events that wait to be read.
class GameRun {
public:
    GameRun(SharedPlan plan, std::string id, Seed seed);
    /// Makes the replay's hops by itself.
    explicit GameRun(const Replay& replay);
    /// Refuses a run that ends otherwise on this plan.
    GameRun(SharedPlan plan, const SavedRun& saved);

    [[nodiscard]] GameRun clone() const { return {m_play, m_origin}; }
    void restore(const GameRun& snapshot);
    void rewindTo(Tick tick);

    void hop(Hop hop);
    void step(std::optional<Hop> hop);
    void advance(Tick ticks);
    void update(double seconds);
    bool intervene(const Intervention& intervention);
    void listenFor(FinerEvents events) { m_play.listenFor(events); }
    void setGhost(const Replay* replay);

    [[nodiscard]] const Play& play() const { return m_play; }
    [[nodiscard]] const Run& run() const { return m_play.run(); }
    /// Goes on after the run is over.
    [[nodiscard]] Tick clock() const { return m_play.now().tick; }
    [[nodiscard]] Scene scene() const { return sceneAt(clock()); }
    [[nodiscard]] EventQueue& events() { return m_events; }
    [[nodiscard]] const EventQueue& events() const { return m_events; }
    [[nodiscard]] std::string replayText() const;
    [[nodiscard]] std::string savedText() const;

private:
    /// What a run shares with its clones.
    struct Origin {
        std::string id;
        std::string note;
        GameProperties properties; ///< Events point into it.
    };

    GameRun(Play play, std::string id, std::string note);
    GameRun(Play play, std::shared_ptr<const Origin> origin)
        : m_play(std::move(play)), m_origin(std::move(origin)) {}

    [[nodiscard]] Scene sceneAt(Tick tick) const {
        return {run().stream(), &run(), tick, m_origin->properties, m_scratch};
    }
    [[nodiscard]] Play::Listener listener() {
        return [this](const RunEvent& event) { queue(event); };
    }
    void queue(const RunEvent& event);

    Play m_play;
    std::shared_ptr<const Origin> m_origin;
    EventQueue m_events;
    mutable Reserved<WorldObject> m_scratch{1024};
};

} // namespace lanesmith::api
