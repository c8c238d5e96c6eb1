#include "app/fairness/tune_table.h"

#include "app/document/text.h"
#include "app/editor/lane_look.h"
#include "app/editor/value_text.h"

namespace lanesmith {
namespace {

constexpr int tuneColumns = 4;

/// Null if the lane has nothing for that column.
const FieldSpec* specInColumn(const Lane& lane, int column) {
    const Field spacing = findField(lane, Field::Period) != nullptr ? Field::Period : Field::Interval;
    const std::array<Field, tuneColumns> fields{Field::Speed, spacing, Field::Gap, phaseFieldOf(lane.kind)};
    return findField(lane, fields.at(column));
}

QString settingText(const Lane& lane, const FieldSpec& spec) {
    const Setting setting = lane.effective(spec);
    if (!setting.hasNumbers()) {
        return setting.mode == Setting::Mode::Auto ? TuneTable::tr("auto") : TuneTable::tr("rolled");
    }
    const QString low = toQt(valueText(spec.unit, setting.range.min));
    return setting.range.min == setting.range.max
               ? low
               : low + u'–' + toQt(valueText(spec.unit, setting.range.max));
}

bool hasSameLanes(const Chunk& one, const Chunk& other) {
    return one.name == other.name &&
           std::ranges::equal(one.lanes, other.lanes, [](const Lane& a, const Lane& b) {
               return a.kind == b.kind && a.key == b.key;
           });
}

} // namespace

TuneTable::TuneTable(Document& document, Preview& preview)
    : RowModel(TuneRow::staticMetaObject), m_document(document), m_preview(preview) {
    connect(this, &TuneTable::activeChanged, this, &TuneTable::search);
    connect(&preview, &Preview::rolled, this, [this] {
        if (m_active) {
            search();
        }
    });
}

QStringList TuneTable::headings() {
    return {tr("Speed"), tr("Interval or period"), tr("Gap"), tr("Offset or counter")};
}

QString TuneTable::setWindowText(const QString& text) {
    const TypedValue typed = readTyped(text, Unit::Milliseconds, {1, 1000});
    if (typed.value) {
        m_request.windowMs = *typed.value;
        search();
    }
    return typed.refusal;
}

void TuneTable::toggleLock(int lane, int column) {
    toggle([&](int otherLane, int otherColumn) { return otherLane == lane && otherColumn == column; });
}

void TuneTable::toggleLane(int lane) {
    toggle([&](int other, int /*column*/) { return other == lane; });
}

void TuneTable::toggleColumn(int column) {
    toggle([&](int /*lane*/, int other) { return other == column; });
}

void TuneTable::toggle(const std::function<bool(int, int)>& chosen) {
    std::set<LaneField> fields;
    for (int lane = 0; lane < m_document.chunk().laneCount(); ++lane) {
        for (int column = 0; column < tuneColumns; ++column) {
            if (const FieldSpec* spec = specInColumn(m_document.chunk().lanes[lane], column);
                spec && chosen(lane, column)) {
                fields.emplace(lane, spec->field);
            }
        }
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
    m_job.start([chunk = m_document.chunk(), rules = m_document.rules(), request = m_request](
                    const std::stop_token& stop) { return tune(chunk, rules, request, stop); },
                [this](std::optional<Tuning> tuning) {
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
        TuneRow row{index, lookOf(lane.kind).icon, lookOf(lane.kind).object};
        for (int column = 0; column < tuneColumns; ++column) {
            const FieldSpec* spec = specInColumn(lane, column);
            row.values << (spec ? settingText(lane, *spec) : QString());
            row.proposals << (spec && tuned.effective(*spec) != lane.effective(*spec)
                                  ? settingText(tuned, *spec)
                                  : QString());
            row.locks << (spec && m_request.locks.contains({index, spec->field}));
        }
        if (isMoving(lane.kind)) {
            rows.push_back(row);
        }
    }
    setRows(rows);
    emit changed();
}

Grade::Level TuneTable::grade() const {
    if (m_tuning) {
        return m_tuning->reached ? Grade::Good : Grade::Warning;
    }
    return isBusy() ? Grade::Unknown : Grade::Error;
}

QString TuneTable::outcome() const {
    if (!m_tuning) {
        return isBusy() ? tr("Searching…") : tr("A lane is in error. Mend it first.");
    }
    const Sample& sample = m_tuning->sample;
    const QString figures =
        sample.worst().rating.crossable()
            ? tr("a worst window of %1 and a median of %2, over %3")
                  .arg(lanesmith::windowText(sample.worst().rating),
                       lanesmith::windowText(sample.median().rating), toQt(sample.sizeText()))
            : tr("a way across in %1 of %2")
                  .arg(sample.count(Verdict::Crossable))
                  .arg(toQt(sample.sizeText()));
    if (m_tuning->reached) {
        return (canApply() ? tr("These values give %1.") : tr("The chunk already has %1.")).arg(figures);
    }
    return tr("No values were found for %1 ms. The nearest give %2.").arg(m_request.windowMs).arg(figures);
}

void TuneTable::apply() {
    if (canApply()) {
        m_document.editChunk(tr("Tune to %1 ms").arg(m_request.windowMs), m_tuning->chunk);
    }
}

} // namespace lanesmith
