#include "core/run/run.h"

#include "core/run/cues.h"
#include "core/world/route_cursor.h"
#include "core/world/traffic.h"

namespace lanesmith {
namespace {

/// The view moves by less than this in a tick, so a chunk is there before its first row is within the margin.
constexpr Row rowsToSpare = 2;

/// A camera may show some ground behind the scroll line.
Row rowsKeptBehind(const Rules& rules) {
    return ceilDiv(rules.viewDepth.count(), 2 * oneTile.count());
}

void makeRoom(Stream& stream) {
    const RunPlan& plan = *stream.plan();
    const Row longest = std::max(plan.mostLanes(), 1);
    Row shortest = longest;
    for (const PlannedChunk& planned : plan.chunks) {
        shortest = std::clamp<Row>(planned.chunk.laneCount(), 1, shortest);
    }
    const Distance ahead = std::max(plan.rules().viewDepth * 11 / 10, plan.rules().scrollMaxLead);
    const Row covered = rowsKeptBehind(plan.rules()) + ahead.count() / oneTile.count() + 3 + rowsToSpare;
    const Row active = plan.scenario.activeChunks;
    stream.reserve(std::max(active, covered / shortest + 2),
                   std::max(active * longest, covered + 2 * longest));
}

Start startOf(const RunPlan& plan, const std::optional<Start>& wanted) {
    Start start = wanted.value_or(Start{.row = plan.alone ? -1 : 0});
    start.scroll = plan.scenario.scrollLine ? start.scroll : ScrollLine::State::Removed;
    return start;
}

Player playerAtStart(const RunPlan& plan, const std::optional<Start>& start) {
    return startPlayer(startOf(plan, start), plan.width, plan.rules());
}

} // namespace

Run::Run(SharedPlan plan, Seed seed, const std::optional<Start>& start)
    : m_stream(std::move(plan), seed), m_player(playerAtStart(*m_stream.plan(), start)),
      m_firstTick(m_player.tick + oneTick), m_goal(goalOf(m_stream.plan(), seed, m_player.row)),
      m_checkpointCount(static_cast<int>(m_goal.checkpoints.size())),
      m_safeTile{.row = m_player.row, .column = columnAt(m_player.x)} {
    if (this->plan().scenario.asLevel() != nullptr) {
        m_trips.emplace(this->plan(), startOf(this->plan(), {}), m_player);
    }
    makeRoom(m_stream);
    // The player has a few events of their own, beside the cues of each row in view. A restart can retire
    // every chunk and place as many.
    const std::size_t ofRestart = m_trips ? 2 * m_stream.plan()->sequence.size() : 0;
    m_events.reserve(mostCuesOn(view().rows(), this->plan()) + 16 + ofRestart);
    follow();
}

std::span<const RunEvent> Run::step(std::optional<Hop> hop) {
    m_events.clear();
    if (isOver()) {
        return m_events;
    }
    isBetweenTrips() ? waitForNextTrip() : move(hop);
    if (m_player.tick >= m_nextCue) {
        m_nextCue = addCues(m_stream, m_viewRows, m_player.tick, m_events);
    }
    return m_events;
}

void Run::playUntil(Tick last, const Route& route, const std::function<void(const Run&)>& visit) {
    for (RouteCursor hops(route, m_player.tick); m_player.tick < last && !isOver();) {
        step(hops.next());
        if (visit) {
            visit(*this);
        }
    }
}

std::optional<MissedCheckpoint> Run::missedCheckpoint() const {
    if (m_goal.checkpoints.empty() || m_goal.checkpoints.front() >= m_player.row) {
        return std::nullopt;
    }
    const Row row = m_goal.checkpoints.front();
    return MissedCheckpoint{.rowsBack = m_player.row - row, .lost = m_player.line.hasPassed(row)};
}

LogicalView Run::view() const {
    const Rules& rules = plan().rules();
    // A line that waits, or was removed, is not pulled up; the view is.
    return LogicalView::from(std::max(m_player.line.position, oneTile * m_player.row - rules.scrollMaxLead),
                             plan().width, rules);
}

void Run::collect(RowSpan rows, Extent across, Tick tick, std::vector<WorldObject>& objects) const {
    const std::ptrdiff_t before = std::ssize(objects);
    m_stream.collect(rows, across, tick, objects);
    for (WorldObject& object : std::span(objects).subspan(before)) {
        if (object.kind == ObjectKind::Goal) {
            object.value = static_cast<int>(m_trips->filled().contains(columnAt(object.extent.begin)));
        }
    }
    objects.erase(std::remove_if(objects.begin() + before, objects.end(),
                                 [this](const WorldObject& object) { return isTaken(object); }),
                  objects.end());
}

std::uint64_t Run::stateHash() const {
    Dice dice(lanesmith::stateHash(m_player));
    dice = m_trips ? dice.with(m_trips->hash()) : dice;
    dice = m_interventionHash ? dice.with(m_interventionHash->bits()) : dice;
    return dice.with(m_stream.hash())
        .with(m_takenHash.bits())
        .with(m_coins)
        .with(m_checkpoints)
        .with(m_finished)
        .bits();
}

/// Beside those of the lanes, for the next tick.
std::optional<HopRefusal> Run::ownRefusalOf(Hop hop) const {
    const Row row = m_player.row + rowsMoved(hop);
    // Without a scroll line that kills, nothing else keeps the player from the chunks that are gone.
    const bool isRetired = row >= plan().firstRow() && row < terrain().rows().begin;
    if ((isRetired && !plan().scenario.scrollLine) ||
        (shieldLeft() > Tick(0) && m_player.line.hasPassed(row))) {
        return HopRefusal::OutOfReach;
    }
    if (m_trips && !m_trips->admits(row, columnAt(m_player.x + terrain()[m_player.row].drift))) {
        return HopRefusal::Blocked;
    }
    return std::nullopt;
}

void Run::move(std::optional<Hop> hop) {
    const std::optional<HopRefusal> refusal = hop ? ownRefusalOf(*hop) : std::nullopt;
    const bool hopped =
        lanesmith::step(m_player, terrain(), plan().rules(), refusal ? std::nullopt : hop).hopped;
    if (hop) {
        RunEvent& event = report(hopped ? RunEvent::Kind::Hop : RunEvent::Kind::RefusedHop);
        event.hop = hop;
        event.refusal = hopped || refusal ? refusal : refusalOf(*hop, m_player, terrain(), plan().rules());
    }
    if (m_player.tick <= m_shieldEnd) {
        applyShield();
    }
    // A pickup and a player on one lane move together, so only a hop can bring them to meet.
    if (!m_player.death && (hopped || m_player.tick == m_firstTick)) {
        land();
    }
    if (m_trips && !m_player.death && !m_finished && !m_trips->endedAt() &&
        m_trips->timeLeftAt(m_player.tick) == Tick(0)) {
        m_player.death = Death::OutOfTime;
    }
    if (m_player.death) {
        die();
    }
    if (hopped || m_player.line.position >= m_viewChange) {
        follow();
    }
}

void Run::land() {
    if (terrain()[m_player.row].isSafe()) {
        m_safeTile = {.row = m_player.row, .column = columnAt(m_player.x)};
        if (m_trips) {
            m_trips->noteSafeTile(m_player);
        }
    }
    pickUp();
    if (m_trips && m_trips->arrive(m_player)) {
        m_stream.hedge().collect({m_player.row, m_player.row + 1}, pointAt(m_player.x), m_underfoot);
        m_underfoot.front().value = 1;
        report(RunEvent::Kind::Goal).pickup = m_underfoot.front();
        m_underfoot.clear();
    }
    checkFinish();
}

void Run::checkFinish() {
    if (!m_stream.hedge().goals.empty()) {
        m_finished = m_trips->open().empty();
    } else {
        m_finished = m_goal.finishRow ? m_player.row >= m_goal.finishRow
                                      : m_checkpointCount > 0 && m_checkpoints == m_checkpointCount;
    }
    if (m_finished) {
        report(RunEvent::Kind::Finished);
    }
}

void Run::die() {
    reportDeath(RunEvent::Kind::Death);
    if (m_trips) {
        m_trips->loseLife(m_player);
    }
}

void Run::waitForNextTrip() {
    m_player.tick += oneTick;
    if (m_player.tick >= m_trips->pauseEnd()) {
        beginNextTrip();
        report(RunEvent::Kind::Restart);
        followAfar();
    }
}

void Run::beginNextTrip() {
    m_earlierScore = rowsGained();
    m_player = m_trips->restart(m_player, plan().rules());
}

Row Run::firstRowKept() const {
    return view().rows().begin - rowsKeptBehind(plan().rules());
}

/// Retires the chunks that the view has left, and places those that it will need.
void Run::follow() {
    m_viewRows = view().rows();
    m_viewChange = view().nextChange();
    m_nextCue = m_player.tick;
    const Row firstKept = firstRowKept();
    const Row needed = std::max(view().withMargin().rows().end, m_player.row + 1) + rowsToSpare;
    while (true) {
        const std::span<const PlacedChunk> chunks = m_stream.chunks();
        if (!chunks.empty() && chunks.front().rows.end <= firstKept) {
            retireOldest();
        } else if ((std::ssize(chunks) < plan().scenario.activeChunks || terrain().rows().end < needed) &&
                   m_stream.placeNext(firstKept)) {
            report(RunEvent::Kind::ChunkPlaced, m_stream.chunks().back());
        } else {
            return;
        }
    }
}

/// The same for a player who was put somewhere, which may be back among retired chunks or far ahead.
void Run::followAfar() {
    const Row first = std::max(firstRowKept(), plan().firstRow());
    if (!terrain().rows().contains(first)) {
        while (!m_stream.chunks().empty()) {
            retireOldest();
        }
        m_stream.seek(first);
        for (const PlacedChunk& placed : m_stream.chunks()) {
            report(RunEvent::Kind::ChunkPlaced, placed);
        }
    }
    follow();
}

void Run::retireOldest() {
    const PlacedChunk& oldest = m_stream.chunks().front();
    report(RunEvent::Kind::ChunkRetired, oldest);
    // The next trip of a level comes past them again.
    if (!m_trips && oldest.rows.end <= firstRowKept()) {
        m_spentBefore = std::max(m_spentBefore, oldest.rows.end);
        std::erase_if(m_taken, [&](const Taken& taken) { return taken.row < m_spentBefore; });
    }
    m_stream.retireOldest();
}

void Run::pickUp() {
    m_stream.collectSpawns({m_player.row, m_player.row + 1}, pointAt(m_player.x), m_player.tick, m_underfoot);
    for (const WorldObject& object : m_underfoot) {
        if (isPickup(object.kind) && !isTaken(object)) {
            take(object);
        }
    }
    m_underfoot.clear();
}

void Run::take(const WorldObject& pickup) {
    std::erase_if(m_taken, [&](const Taken& taken) { return taken.gone && taken.gone < m_player.tick; });
    Taken& taken = m_taken.emplace_back(Taken{pickup.id, pickup.row});
    if (pickup.velocity != Speed(0)) {
        constexpr Distance outOfSight = oneTile * 3 * limits::maxWidth;
        taken.gone = m_player.tick + ticksToCover(outOfSight, std::max(pickup.velocity, -pickup.velocity));
    }
    m_takenHash = m_takenHash.with(pickup.id);

    const bool checkpoint = pickup.kind == ObjectKind::Checkpoint;
    m_checkpoints += static_cast<int>(checkpoint);
    if (const auto row = std::ranges::find(m_goal.checkpoints, pickup.row);
        checkpoint && row != m_goal.checkpoints.end()) {
        m_goal.checkpoints.erase(row);
    }
    if (checkpoint && m_trips) {
        m_trips->noteCheckpoint();
    }
    m_coins += pickup.kind == ObjectKind::Coin ? pickup.value : 0;
    report(checkpoint ? RunEvent::Kind::Checkpoint : RunEvent::Kind::Pickup).pickup = pickup;
}

bool Run::isTaken(const WorldObject& object) const {
    return isPickup(object.kind) &&
           (object.row < m_spentBefore || std::ranges::find(m_taken, object.id, &Taken::id) != m_taken.end());
}

RunEvent& Run::report(RunEvent::Kind kind) {
    return m_events.emplace_back(
        RunEvent{.kind = kind, .tick = m_player.tick, .row = m_player.row, .x = m_player.x});
}

void Run::report(RunEvent::Kind kind, const PlacedChunk& placed) {
    m_events.push_back({.kind = kind, .tick = m_player.tick, .row = placed.rows.begin, .chunk = placed});
}

void Run::reportDeath(RunEvent::Kind kind) {
    RunEvent& event = report(kind);
    event.death = m_player.death;
    event.part = m_player.killer;
    event.thing = killer();
}

} // namespace lanesmith
