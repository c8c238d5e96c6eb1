#include "app/playtest/scoreboard.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/run/ghost.h"
#include "core/run/replay.h"
#include "core/run/simulation_hash.h"

namespace lanesmith {
namespace {

bool isForRecords(const RunSetup& setup) {
    return !setup.plan->alone && !setup.watched;
}

double dangerOf(const Player& player) {
    constexpr double warningRows = 1.6;
    return player.line.state == ScrollLine::State::Moving
               ? std::clamp(1 - inTiles(player.line.leadOf(player.row)) / warningRows, 0.0, 1.0)
               : 0;
}

QString parTextOf(const Level& level) {
    QStringList par;
    for (const Tick time : level.par) {
        par << QString(par.size() + 1, u'★') + ' ' + Scoreboard::tr("%1 s").arg(inSeconds(time));
    }
    return par.join("     ");
}

} // namespace

QString starsText(const Level& level, Tick time) {
    return QString(level.starsFor(time), u'★').leftJustified(std::ssize(level.par), u'☆');
}

void Scoreboard::begin(LiveRun& live) {
    const RunSetup& setup = live.setup();
    Parsed<Ghost> record = isForRecords(setup) ? m_records.load(setup) : Parsed<Ghost>();
    m_trouble.clear();
    if (!record.value && !record.diagnostics.empty()) {
        m_trouble = tr("The record for this scenario and seed is damaged, so there is no ghost. Your other "
                       "records are safe.\n%1")
                        .arg(linesOf(record.diagnostics));
    }
    m_record = record.value ? std::optional(record.value->outcome) : std::nullopt;
    m_ghostOutdated = record.value && record.value->simulationHash != simulationHash(*setup.plan);
    live.race(std::move(record.value));
    m_newBest.reset();
    m_timed = setup.plan->scenario.isFinite();
    m_level = live.run().trips().has_value();
    m_par = m_level ? parTextOf(*setup.plan->scenario.level) : QString();
    m_checkpointCount = live.run().checkpointCount();
    listSplits(live);
    follow(live);
}

void Scoreboard::follow(const LiveRun& live) {
    m_score = static_cast<int>(live.run().score());
    m_coins = static_cast<double>(live.run().coins());
    m_timeText = secondsText(live.time());
    m_danger = live.isOver() || live.run().isBetweenTrips() ? 0 : dangerOf(live.player());
    m_missed = live.run().missedCheckpoint();
    if (m_missed && live.isOver()) {
        m_missed->lost = true;
    }
    if (m_level) {
        followLevel(live.run());
    }
    if (std::ssize(live.recorder().splits()) != m_splits.size() ||
        m_practice != live.recorder().isPractice()) {
        listSplits(live);
    }
    emit ticked();
}

void Scoreboard::followLevel(const Run& run) {
    const Level& level = *run.plan().scenario.level;
    const Trips& trips = *run.trips();
    const Player& player = run.player();
    m_lives = trips.lives();
    m_goals =
        level.goals.empty() ? QString() : tr("%1 / %2").arg(trips.filled().size()).arg(level.goals.size());
    const std::optional<Tick> left = trips.timeLeftAt(player.tick);
    m_shareOfTimeLeft = left ? inSeconds(*left) / inSeconds(*level.timeLimit) : -1;
    m_secondsLeft = static_cast<int>(ceilDiv(left.value_or(Tick(0)).count(), ticksPerSecond));
    m_setback = run.isBetweenTrips() && player.death
                    ? toQt(headlineOf({.death = player.death, .killer = std::string(run.killer())},
                                      run.plan().settings.catalogue))
                    : QString();
    m_stars = run.isFinished() ? starsText(level, player.tick) : QString();
}

void Scoreboard::settle(const LiveRun& live) {
    const RunSetup& setup = live.setup();
    const Attempt attempt = live.recorder().attempt();
    if (!isForRecords(setup) || m_newBest || !setsRecord(attempt, live.ghost(), *setup.plan)) {
        return;
    }
    m_newBest = attempt.outcome;
    if (const std::optional<Diagnostic> failure = m_records.save(setup, ghostOf(setup.plan, attempt))) {
        m_trouble = tr("Your new best could not be kept.\n%1").arg(toQt(failure->text()));
    }
    emit changed();
}

void Scoreboard::forgetRecord(LiveRun& live) {
    m_records.forget(live.setup());
    begin(live);
}

QString Scoreboard::bestText() const {
    if (!m_newBest && !m_record) {
        return {};
    }
    const Outcome& best = m_newBest ? *m_newBest : *m_record;
    if (best.finished) {
        return secondsText(best.tick);
    }
    if (best.goals > 0) {
        return best.goals == 1 ? tr("1 slot") : tr("%1 slots").arg(best.goals);
    }
    return m_timed ? tr("row %1").arg(best.score) : QString::number(best.score);
}

QString Scoreboard::missedText() const {
    if (!m_missed) {
        return {};
    }
    if (m_missed->lost) {
        return tr("Missed a checkpoint: this run cannot finish");
    }
    return m_missed->rowsBack == 1 ? tr("Missed a checkpoint, 1 row back")
                                   : tr("Missed a checkpoint, %1 rows back").arg(m_missed->rowsBack);
}

void Scoreboard::listSplits(const LiveRun& live) {
    m_practice = live.recorder().isPractice();
    m_splits.clear();
    for (std::size_t index = 0; const Tick split : live.recorder().splits()) {
        QVariantMap entry{
            {"time", secondsText(split - live.player().tick + live.time())}, {"lead", ""}, {"ahead", true}};
        if (const Ghost* ghost = live.ghost(); ghost != nullptr && index < ghost->splits.size()) {
            const Tick lead = ghost->splits[index] - split;
            entry["lead"] = lead >= Tick(0) ? "−" + secondsText(lead) : "+" + secondsText(-lead);
            entry["ahead"] = lead >= Tick(0);
        }
        m_splits << entry;
        ++index;
    }
    emit changed();
}

} // namespace lanesmith
