#include "app/replays/death_report.h"

#include "app/document/text.h"
#include "core/analysis/wording.h"
#include "core/format/attempt_json.h"

#include <ranges>

namespace lanesmith {

DeathReport::DeathReport(const StudyFindings& findings, Document& document, AttemptView& attempt)
    : Report(findings), m_document(document), m_deaths(attempt) {
    connect(&document, &Document::selectionChanged, this, [this] {
        const std::string& selected = m_document.selection().chunk;
        if (selected != m_chosen && std::ranges::count(m_ids, selected) > 0) {
            show(selected);
        }
    });
}

void DeathReport::refresh() {
    const auto ids = std::views::keys(findings().standing.chunks);
    m_ids.assign(ids.begin(), ids.end());
    std::ranges::stable_sort(m_ids, std::greater(),
                             [&](const std::string& id) { return versionOf(id).dying.part; });
    m_chunks.clear();
    for (const std::string& id : m_ids) {
        const StudyStanding::OfChunk& standing = findings().standing.chunks.at(id);
        const SampleShare dying = versionOf(id).dying;
        m_chunks << QVariantMap{{"id", toQt(id)},
                                {"name", toQt(nameOf(id))},
                                {"attempts", dying.whole},
                                {"isOlder", standing.isOlder},
                                {"others", standing.otherVisits},
                                {"deaths", dying.part},
                                {"share", dying.value()},
                                {"low", dying.bounds().low},
                                {"high", dying.bounds().high},
                                {"bots", predictedOn(id)},
                                {"isOff", predictedOn(id) >= 0 && !dying.bounds().contains(predictedOn(id))}};
    }
    emit chunksChanged();
    show(chosen() >= 0 ? m_chosen : m_ids.empty() ? "" : m_ids.front());
}

CsvTable DeathReport::table() const {
    CsvTable table{{"chunk", "name", "version", "attempts", "deaths", "share", "share_low", "share_high",
                    "predicted_share"}};
    for (const std::string_view cause : deathNames) {
        table.front().emplace_back(std::string(cause));
    }
    const auto cellOf = [](double share) { return share < 0 ? CsvCell() : CsvCell(share); };
    for (const std::string& id : m_ids) {
        const ChunkVersion& version = versionOf(id);
        std::array<std::int64_t, deathNames.size()> causes{};
        for (const auto [run, visit] : version.visits) {
            if (visit->fall) {
                ++causes[static_cast<std::size_t>(visit->fall->cause)];
            }
        }
        const SampleShare dying = version.dying;
        table.push_back({id, nameOf(id), findings().standing.chunks.at(id).isOlder ? "older" : "present",
                         dying.whole, dying.part, cellOf(dying.value()), dying.bounds().low,
                         dying.bounds().high, cellOf(predictedOn(id))});
        table.back().insert(table.back().end(), causes.begin(), causes.end());
    }
    return table;
}

QString DeathReport::fitText() const {
    if (!findings().fit) {
        return tr("The bots are repeating the testers’ crossings…");
    }
    const BotFit& fit = *findings().fit;
    const QString pace = tr("%1 ms a hop").arg(std::lround(1000 * inSeconds(fit.skill.pace)));
    switch (fit.result) {
    case BotFit::Result::TooFewRuns:
        return tr("The bots are not fitted: that takes %1 deaths and %1 crossings.").arg(fewestToFit);
    case BotFit::Result::BetterThanAnyBot:
        return tr("No bot fits: even at %1 ms of timing error, they die more than the testers.")
            .arg(fit.skill.hopErrorMs);
    case BotFit::Result::WorseThanAnyBot:
        return tr("No bot fits: even at %1 ms of timing error, they die less than the testers.")
            .arg(fit.skill.hopErrorMs);
    case BotFit::Result::Fitted:
        break;
    }
    return tr("Bots fitted to %1 attempts: %2, timing error %3 ms (%4 to %5).")
        .arg(fit.dying.whole)
        .arg(pace)
        .arg(fit.skill.hopErrorMs)
        .arg(fit.errorMs.min)
        .arg(fit.errorMs.max);
}

int DeathReport::chosen() const {
    const auto found = std::ranges::find(m_ids, m_chosen);
    return found == m_ids.end() ? -1 : static_cast<int>(found - m_ids.begin());
}

void DeathReport::choose(int row) {
    show(m_ids.at(row));
    chooseCell(-1, -1);
}

void DeathReport::chooseCell(int lane, int column) {
    m_column = column;
    m_lane = lane;
    listDeaths();
    const auto& chunks = m_document.project().chunks;
    if (const auto found = chunks.find(m_chosen); found != chunks.end()) {
        const bool hasLane = lane >= 0 && lane < found->second.laneCount();
        m_document.select({.chunk = m_chosen, .lanes = hasLane ? LaneSet{lane} : LaneSet()});
    }
}

void DeathReport::show(const std::string& id) {
    if (std::exchange(m_chosen, id) != id) {
        m_column = m_lane = -1;
    }
    listLanes();
    listDeaths();
}

void DeathReport::listLanes() {
    m_lanes.clear();
    if (chosen() >= 0) {
        const ChunkVersion& version = versionOf(m_chosen);
        int most = 1;
        for (const ChunkVersion::LaneFigures& lane : version.lanes) {
            most = std::max(most, std::ranges::max(lane.deaths));
        }
        const BotResults* bots = botsOn(m_chosen);
        int botsLeft = bots == nullptr ? 0 : bots->attempts;
        for (int index = 0; const auto& [dying, deaths] : version.lanes) {
            const int botDeaths = botsLeft > 0 ? bots->deaths[index] : 0;
            m_lanes.prepend(QVariantMap{{"lane", index},
                                        {"kind", toQt(lanesmith::nameOf(version.chunk->lanes[index].kind()))},
                                        {"attempts", dying.whole},
                                        {"deaths", QVariantList(deaths.begin(), deaths.end())},
                                        {"most", most},
                                        {"rate", dying.value()},
                                        {"bots", SampleShare{botDeaths, botsLeft}.value()}});
            botsLeft -= botDeaths;
            ++index;
        }
    }
    emit lanesChanged();
}

void DeathReport::listDeaths() {
    std::vector<RunList::Item> items;
    for (const auto [run, visit] : chosen() < 0 ? std::span<const RunVisit>() : versionOf(m_chosen).visits) {
        if (visit->fall && (m_lane < 0 || m_lane == visit->laneOfFall()) &&
            (m_column < 0 || m_column == visit->fall->column)) {
            items.push_back({run, findings().standing.chunks.at(m_chosen).isOlder, &*visit->fall});
        }
    }
    m_deaths.show(std::move(items));
    emit changed();
}

const ChunkVersion& DeathReport::versionOf(const std::string& id) const {
    return findings().study->versions()[findings().standing.chunks.at(id).version];
}

const BotResults* DeathReport::botsOn(const std::string& id) const {
    const std::size_t version = findings().standing.chunks.at(id).version;
    const std::optional<BotFit>& fit = findings().fit;
    return fit && fit->predictions[version].attempts > 0 ? &fit->predictions[version] : nullptr;
}

double DeathReport::predictedOn(const std::string& id) const {
    const BotResults* bots = botsOn(id);
    return bots == nullptr ? -1 : 1 - bots->survival();
}

std::string DeathReport::nameOf(const std::string& id) const {
    return m_document.project().chunks.contains(id) ? chunkTitle(m_document.project(), id) : id;
}

} // namespace lanesmith
