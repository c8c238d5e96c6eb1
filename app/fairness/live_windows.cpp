#include "app/fairness/live_windows.h"

#include <ranges>

namespace lanesmith {
namespace {

QString clockText(Tick tick) {
    const std::int64_t seconds = tick.count() / ticksPerSecond;
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString slackText(Tick slack) {
    return slack < Tick(0) ? LiveWindows::tr("closed")
                           : windowText({.verdict = Verdict::Crossable, .trueSlack = slack});
}

} // namespace

LiveWindows::LiveWindows(LiveCrossing& crossing) : m_crossing(crossing), m_preview(crossing.preview()) {
    // An edit lets the column in hand finish, or a drag would never see one. A slow one is dropped when the
    // edits pause.
    m_lull.setSingleShot(true);
    m_lull.setInterval(300);
    connect(&m_lull, &QTimer::timeout, this, [this] {
        if (m_versionInHand != m_version) {
            m_watchedHadItsTurn = false;
            chartNext();
        }
    });
    connect(&m_preview, &Preview::rolled, this, &LiveWindows::followPreview);
    followPreview();
}

bool LiveWindows::isPreviewed() const {
    const Terrain& terrain = m_preview.terrain();
    return m_roll && m_roll->rules == m_preview.rules() && m_roll->terrain.rows() == terrain.rows() &&
           m_roll->terrain.width() == terrain.width() && m_roll->terrain.loops() == terrain.loops() &&
           std::ranges::all_of(std::views::iota(terrain.rows().begin, terrain.rows().end),
                               [&](Row row) { return m_roll->terrain[row] == terrain[row]; });
}

void LiveWindows::followPreview() {
    const std::string id = m_preview.showsChunk() ? m_crossing.document().selection().chunk : "";
    const bool isOtherChunk = std::exchange(m_chunkId, id) != id;
    const bool canBeCharted = !id.empty() && m_preview.faults().empty();
    if (canBeCharted && !isOtherChunk && isPreviewed()) {
        return;
    }
    ++m_version;
    m_worstIsWanted = false;
    m_seeking.cancel();
    m_roll =
        canBeCharted ? std::make_shared<const Roll>(Roll{m_preview.terrain(), m_preview.rules()}) : nullptr;

    std::vector<Chart> blank;
    entryColumnsOf(m_preview.terrain(), m_preview.rules()).forEach([&](int column) {
        blank.push_back({.column = column});
    });
    if (isOtherChunk || !m_roll || !std::ranges::equal(blank, m_charts, {}, &Chart::column, &Chart::column)) {
        m_charting.cancel();
        m_charts = std::move(blank);
    }
    if (m_charting.isRunning()) {
        m_lull.start();
    } else {
        m_watchedHadItsTurn = false;
        chartNext();
    }
    emit changed();
}

void LiveWindows::chartNext() {
    if (!m_roll || !isStale()) {
        return;
    }
    // During a drag the watched column has every other turn, and the rest go round.
    const auto rank = [this](const Chart& chart) {
        const int away = std::abs(chart.column - m_preview.column());
        return std::tuple(!isStale(chart), (away == 0) == m_watchedHadItsTurn, chart.version, away);
    };
    const auto index = std::ranges::min_element(m_charts, {}, rank) - m_charts.begin();
    const int column = m_charts[index].column;
    m_watchedHadItsTurn = column == m_preview.column();
    m_versionInHand = m_version;
    m_charting.start(
        [roll = m_roll, column](const std::stop_token& stop) {
            return windowMapOf(roll->terrain, roll->rules, Columns::only(column), stop);
        },
        [this, index, column](std::optional<WindowMap> map) {
            m_charts[index] = {column, m_versionInHand, std::move(*map)};
            chartNext();
            emit changed();
            if (m_worstIsWanted) {
                goToWorst();
            }
        });
}

bool LiveWindows::isStale() const {
    return std::ranges::any_of(m_charts, [this](const Chart& chart) { return isStale(chart); });
}

Fairness LiveWindows::fairnessOf(Tick slack) const {
    if (slack < Tick(0)) {
        return Fairness::Closed;
    }
    return slack < slackForWindow(m_preview.rules().minWindowMs) ? Fairness::Tight : Fairness::Comfortable;
}

std::optional<Tick> LiveWindows::playheadInLoop() const {
    const Tick now = m_preview.now().tick;
    const Tick folded = floorMod(now, worldLoop);
    return loops() || folded == now ? std::optional(folded) : std::nullopt;
}

std::optional<Narrowest> LiveWindows::least(Narrowest WindowMap::* which) const {
    if (m_charts.empty() || std::ranges::count(m_charts, 0, &Chart::version) > 0) {
        return std::nullopt;
    }
    const auto rank = [&](const Chart& chart) {
        return std::tuple((chart.map.*which).slack, (chart.map.*which).entry.tick,
                          std::abs(chart.column - m_preview.rules().startColumnOf(m_preview.columnCount())));
    };
    return std::ranges::min_element(m_charts, {}, rank)->map.*which;
}

QString LiveWindows::worstText() const {
    const std::optional<Narrowest> worst = least(&WindowMap::worst);
    return worst ? slackText(worst->slack) : QString();
}

Grade::Level LiveWindows::worstGrade() const {
    const std::optional<Narrowest> worst = least(&WindowMap::worst);
    constexpr std::array grades{Grade::Error, Grade::Warning, Grade::Good};
    return worst ? grades.at(static_cast<std::size_t>(fairnessOf(worst->slack))) : Grade::Unknown;
}

QString LiveWindows::waitingText() const {
    const std::optional<Narrowest> waiting = least(&WindowMap::worstWithWaiting);
    return waiting && waiting->slack > least(&WindowMap::worst)->slack ? slackText(waiting->slack)
                                                                       : QString();
}

QString LiveWindows::summary() const {
    const std::optional<Narrowest> worst = least(&WindowMap::worst);
    if (!worst) {
        return m_roll ? tr("Working out the window at every entry…")
                      : tr("A lane is in error. Mend it first.");
    }
    QStringList sentences;
    sentences << (loops()
                      ? tr("The narrowest window of this roll, at any tick of the loop and in any column.")
                      : tr("The narrowest window of this roll, at any tick of the first ten minutes and in "
                           "any column. This world does not loop, so a later entry can be worse."))
              << tr("It is at %1, in column %2.")
                     .arg(clockText(worst->entry.tick))
                     .arg(worst->entry.column.value_or(0));
    if (const QString waiting = waitingText(); !waiting.isEmpty()) {
        sentences << tr("A player who waits for as long as the scroll line allows has %1 at worst. A proof "
                        "counts on such waiting.")
                         .arg(waiting);
    }
    return sentences.join(' ');
}

QString LiveWindows::textOf(const Chart& chart, int cell) const {
    const QString where =
        tr("%1, column %2").arg(clockText(WindowMap::ticksOf(cell).begin)).arg(chart.column);
    if (isStale(chart)) {
        return m_roll ? tr("%1: being worked out…").arg(where) : QString();
    }
    const Tick slack = chart.slackIn(cell);
    switch (fairnessOf(slack)) {
    case Fairness::Closed:
        return tr("%1: an entry with no sure way across").arg(where);
    case Fairness::Tight:
        return tr("%1: at least %2 ms, but not always %3 ms")
            .arg(where)
            .arg(windowMs(slack))
            .arg(m_preview.rules().minWindowMs);
    case Fairness::Comfortable:
        break;
    }
    return tr("%1: at least %2 ms").arg(where).arg(windowMs(slack));
}

void LiveWindows::goToWorst() {
    m_worstIsWanted = m_roll && isStale();
    if (m_roll && !isStale()) {
        m_seeking.cancel();
        const Entry entry = least(&WindowMap::worst)->entry;
        m_crossing.goTo({}, entry.tick, entry.column);
    }
}

void LiveWindows::goToTightestIn(int column, int cell) {
    if (!m_roll) {
        return;
    }
    m_worstIsWanted = false;
    m_soughtCell = cell;
    m_preview.setColumn(column);
    m_seeking.start(
        [roll = m_roll, column, cell](const std::stop_token& stop) {
            return narrowestIn(roll->terrain, roll->rules, column, cell, stop);
        },
        [this](const Narrowest& found) { m_crossing.goTo({}, found.entry.tick, found.entry.column); });
}

const LiveWindows::Chart* LiveWindows::watchedChart() const {
    const auto found = std::ranges::find(m_charts, m_preview.column(), &Chart::column);
    return found == m_charts.end() ? nullptr : &*found;
}

/// Keys may come faster than the playhead follows.
int LiveWindows::currentCell() const {
    return m_seeking.isRunning()
               ? m_soughtCell
               : static_cast<int>(playheadInLoop().value_or(Tick(0)).count() / WindowMap::cell.count());
}

void LiveWindows::step(int seconds, int columns) {
    goToTightestIn(std::clamp(m_preview.column() + columns, m_charts.front().column, m_charts.back().column),
                   std::clamp(currentCell() + seconds, 0, WindowMap::cellCount - 1));
}

void LiveWindows::stepToTrouble(bool forward) {
    const Chart* chart = watchedChart();
    if (chart == nullptr || isStale(*chart)) {
        return;
    }
    for (int away = 1; away <= WindowMap::cellCount; ++away) {
        const auto cell =
            static_cast<int>(floorMod(currentCell() + (forward ? away : -away), WindowMap::cellCount));
        const Fairness fairness = fairnessOf(chart->slackIn(cell));
        if (fairness < (cell == 0 ? Fairness::Comfortable : fairnessOf(chart->slackIn(cell - 1)))) {
            goToTightestIn(chart->column, cell);
            return;
        }
    }
}

} // namespace lanesmith
