#include "app/fairness/tune_table.h"

#include "app/document/text.h"
#include "app/editor/lane_look.h"
#include "app/editor/value_text.h"
#include "core/suggest/brief.h"

#include <QLocale>

namespace lanesmith {
namespace {

constexpr int tuneColumns = 4;
constexpr std::int64_t widestWindowMs = 1000;

/// One row of the table: how a layer moves, or a pulse.
struct TunedPart {
    PartIndex at;
    bool isPulse = false;

    /// Null if it has nothing for that column.
    [[nodiscard]] const FieldSpec* specIn(int column, const Lane& lane) const {
        const Part& part = lane.part(at);
        const std::array ofMotion{Field::Speed, part.preset->spacing, Field::Gap, part.preset->phase};
        const std::array ofPulse{Field::PulsePeriod, Field::PulseOn, Field::PulseOffset};
        return isPulse && column == 0
                   ? nullptr
                   : findField(part, isPulse ? ofPulse.at(column - 1) : ofMotion.at(column));
    }
};

std::vector<TunedPart> tunedPartsOf(const Lane& lane) {
    std::vector<TunedPart> parts;
    lane.forEachPart([&](PartIndex at) {
        if (lane.part(at).preset->moves()) {
            parts.push_back({at});
        }
        if (lane.part(at).pulses) {
            parts.push_back({at, true});
        }
    });
    return parts;
}

QString settingText(const Part& part, const FieldSpec& spec) {
    const Setting setting = part.effective(spec);
    if (!setting.hasNumbers()) {
        return setting.mode == Setting::Mode::Auto ? TuneTable::tr("auto") : TuneTable::tr("rolled");
    }
    return rangeText(spec.unit, setting.range);
}

bool hasSameLanes(const Chunk& one, const Chunk& other) {
    return one.name == other.name &&
           std::ranges::equal(one.lanes, other.lanes, [](const Lane& a, const Lane& b) {
               return a.kind() == b.kind() && a.key == b.key && a.layerCount() == b.layerCount();
           });
}

void fillIn(TuneRow& row, const TunedPart& part, const Lane& lane, const Lane& tuned,
            const TuneRequest& request) {
    const Part& before = lane.part(part.at);
    const Part& after = tuned.part(part.at);
    for (int column = 0; column < tuneColumns; ++column) {
        const FieldSpec* spec = part.specIn(column, lane);
        const bool differs = spec != nullptr && after.effective(*spec) != before.effective(*spec);
        row.values << (spec != nullptr ? settingText(before, *spec) : QString());
        row.proposals << (differs ? settingText(after, *spec) : QString());
        row.locks << (spec != nullptr && request.locks.contains({row.lane, spec->field, part.at}));
    }
}

} // namespace

TuneTable::TuneTable(Document& document, Preview& preview)
    : RowModel(TuneRow::staticMetaObject), m_document(document), m_preview(preview) {
    connect(this, &TuneTable::activeChanged, this, [this] {
        m_difficulty = static_cast<int>(botScale.clamp(m_document.chunk().difficulty()));
        emit aimChanged();
    });
    connect(this, &TuneTable::aimChanged, this, &TuneTable::search);
    connect(&preview, &Preview::rolled, this, [this] {
        if (m_active) {
            search();
        }
    });
}

QStringList TuneTable::headings() const {
    const bool pulses = std::ranges::any_of(m_document.chunk().lanes, [](const Lane& lane) {
        return std::ranges::any_of(tunedPartsOf(lane), &TunedPart::isPulse);
    });
    return {tr("Speed"), tr("Interval or period"), pulses ? tr("Gap, or time on") : tr("Gap"),
            tr("Offset or counter")};
}

QString TuneTable::setWindowText(const QString& text) {
    const TypedValue typed = readTyped(text, Unit::Milliseconds, {1, widestWindowMs});
    if (typed.value && typed.value != m_request.windowMs) {
        m_request.windowMs = *typed.value;
        search();
    }
    return typed.refusal;
}

void TuneTable::toggleLock(int lane, int column, int strip) {
    toggle([&](auto... cell) { return std::tuple(cell...) == std::tuple(lane, strip, column); });
}

void TuneTable::toggleLane(int lane) {
    toggle([&](int other, int /*strip*/, int /*column*/) { return other == lane; });
}

void TuneTable::toggleColumn(int column) {
    toggle([&](int /*lane*/, int /*strip*/, int other) { return other == column; });
}

void TuneTable::toggle(const std::function<bool(int, int, int)>& chosen) {
    std::set<LaneField> fields;
    for (int index = 0; const Lane& lane : m_document.chunk().lanes) {
        for (int strip = 0; const TunedPart& part : tunedPartsOf(lane)) {
            for (int column = 0; column < tuneColumns; ++column) {
                if (const FieldSpec* spec = part.specIn(column, lane);
                    spec != nullptr && chosen(index, strip, column)) {
                    fields.insert({index, spec->field, part.at});
                }
            }
            ++strip;
        }
        ++index;
    }
    if (std::ranges::includes(m_request.locks, fields)) {
        std::erase_if(m_request.locks, [&](const LaneField& lock) { return fields.contains(lock); });
    } else {
        m_request.locks.merge(fields);
    }
    search();
}

void TuneTable::search() {
    m_job.cancel();
    m_tuning.reset();
    if (!m_active) {
        return;
    }
    if (!hasSameLanes(std::exchange(m_lockedChunk, m_document.chunk()), m_document.chunk())) {
        m_request.locks.clear();
    }
    m_request.seed = m_preview.seed();
    const auto work = [chunk = m_document.chunk(), rules = m_document.chunkRules(), request = m_request,
                       difficulty = m_toDifficulty ? std::optional(m_difficulty)
                                                   : std::nullopt](const std::stop_token& stop) {
        if (difficulty) {
            return tuneToDifficulty(chunk, rules, *difficulty, request.locks, stop);
        }
        const std::optional<Tuning> tuning = tune(chunk, rules, request, stop);
        return tuning ? std::optional(DifficultyTuning{*tuning}) : std::nullopt;
    };
    m_job.start(work, [this](std::optional<DifficultyTuning> tuning) {
        m_tuning = std::move(tuning);
        list();
    });
    list();
}

void TuneTable::list() {
    std::vector<TuneRow> rows;
    for (int index = m_document.chunk().laneCount() - 1; index >= 0; --index) {
        const Lane& lane = m_document.chunk().lanes[index];
        const Lane& tuned = m_tuning ? m_tuning->chunk.lanes[index] : lane;
        for (int strip = 0; const TunedPart& part : tunedPartsOf(lane)) {
            const LaneLook look = lookOf(lane, m_document.catalogue(), part.at.layer);
            const QString thing = part.at.object < 0 ? QString() : toQt(lane.thingOf(part.at));
            const QString label = thing.isEmpty() ? look.label : capitalised(thing);
            TuneRow& row = rows.emplace_back(
                TuneRow{index, strip++, part.isPulse ? "pulse" : look.icon, label, look.object});
            fillIn(row, part, lane, tuned, m_request);
        }
    }
    setRows(rows);
    emit changed();
    const auto first =
        std::ranges::find_if(rows, [](const TuneRow& row) { return !row.proposals.join("").isEmpty(); });
    if (first != rows.end()) {
        emit proposed(static_cast<int>(first - rows.begin()));
    }
}

Grade::Level TuneTable::grade() const {
    if (m_tuning) {
        return m_tuning->reached ? Grade::Good : Grade::Warning;
    }
    return isBusy() ? Grade::Unknown : Grade::Error;
}

QString TuneTable::figuresText() const {
    const Sample& sample = m_tuning->sample;
    if (!sample.worst().rating.crossable()) {
        return tr("a way across in %1 of %2 sampled crossings")
            .arg(sample.count(Verdict::Crossable))
            .arg(sample.size());
    }
    return tr("a worst window of %1 and a median of %2")
        .arg(lanesmith::windowText(sample.worst().rating), lanesmith::windowText(sample.median().rating));
}

QString TuneTable::changesText() const {
    constexpr int mostNamed = 6;
    QStringList lanes;
    for (int index = 0; index < m_document.chunk().laneCount(); ++index) {
        if (m_tuning->chunk.lanes[index] != m_document.chunk().lanes[index]) {
            lanes << QString::number(index);
        }
    }
    if (lanes.size() > mostNamed) {
        return tr("They change %1 lanes.").arg(lanes.size());
    }
    return (lanes.size() == 1 ? tr("They change lane %1.") : tr("They change lanes %1."))
        .arg(QLocale().createSeparatedList(lanes));
}

QString TuneTable::adviceText() const {
    const std::int64_t wider = (m_tuning->worstBefore.windowMs() + 149) / 100 * 100;
    return wider <= widestWindowMs ? tr("To make it easier, ask for more, such as %1 ms.").arg(wider)
                                   : QString();
}

QString TuneTable::difficultyOutcome() const {
    const int before = m_tuning->difficultyBefore;
    const int after = m_tuning->difficulty;
    const QString stating = canApply() ? tr("Apply states that as its difficulty.") : QString();
    if (before == m_difficulty) {
        return tr("The bots already rate the chunk %1. %2").arg(before).arg(stating).trimmed();
    }
    const bool overshoots = (after - m_difficulty) * (before - m_difficulty) < 0;
    const QString advice = overshoots             ? QString()
                           : m_difficulty > after ? tr("To go further, add lanes or free some values.")
                                                  : tr("To go further, add a rest or free some values.");
    if (before == after) {
        return tr("The bots rate the chunk %1, and no fair values were found that bring it nearer to %2. %3")
            .arg(before)
            .arg(m_difficulty)
            .arg(advice);
    }
    const QString found = tr("take the bots’ rating from %1 to %2, with %3. %4")
                              .arg(before)
                              .arg(after)
                              .arg(figuresText(), changesText());
    return m_tuning->reached ? tr("These values %1").arg(found)
                             : tr("No fair values were found for %1. The nearest %2 %3")
                                   .arg(m_difficulty)
                                   .arg(found, advice);
}

QString TuneTable::outcome() const {
    if (!m_tuning) {
        return isBusy() ? tr("Searching…") : tr("A lane is in error. Mend it first.");
    }
    if (m_toDifficulty) {
        return difficultyOutcome();
    }
    QStringList sentences;
    const bool met =
        m_tuning->worstBefore.crossable() && m_tuning->worstBefore.windowMs() >= m_request.windowMs;
    if (met) {
        sentences << tr("The chunk already meets %1 ms: its worst window is %2.")
                         .arg(m_request.windowMs)
                         .arg(lanesmith::windowText(m_tuning->worstBefore));
        if (canApply()) {
            sentences << tr("These values make it harder, with %1.").arg(figuresText());
        } else {
            sentences << (m_tuning->reached
                              ? tr("There is nothing to apply. To make it harder, ask for less.")
                              : tr("No values were found that make it harder."));
        }
    } else if (m_tuning->reached) {
        sentences << tr("These values give %1.").arg(figuresText());
    } else {
        sentences << tr("No values were found for %1 ms. The nearest give %2.")
                         .arg(m_request.windowMs)
                         .arg(figuresText());
    }
    if (canApply()) {
        sentences << changesText();
    }
    if (met) {
        sentences << adviceText();
    }
    return sentences.join(' ').trimmed();
}

void TuneTable::apply() {
    if (canApply()) {
        m_document.editChunk(m_toDifficulty ? tr("Tune to Difficulty %1").arg(m_tuning->difficulty)
                                            : tr("Tune to %1 ms").arg(m_request.windowMs),
                             m_tuning->chunk);
    }
}

} // namespace lanesmith
