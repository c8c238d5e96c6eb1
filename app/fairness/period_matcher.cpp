#include "app/fairness/period_matcher.h"

#include "app/editor/lane_look.h"
#include "app/editor/value_text.h"
#include "core/analysis/match_period.h"

namespace lanesmith {

PeriodMatcher::PeriodMatcher(Document& document, Preview& preview, Notices& notices)
    : RowModel(PeriodRow::staticMetaObject), m_document(document), m_preview(preview), m_notices(notices) {
    connect(&preview, &Preview::rolled, this, &PeriodMatcher::list);
}

LaneSet PeriodMatcher::followersOf(int model) const {
    LaneSet lanes = m_document.selection().lanes;
    std::erase_if(
        lanes, [&](int lane) { return lane == model || m_preview.terrain()[lane].own.emissionCount == 0; });
    return lanes;
}

void PeriodMatcher::list() {
    std::vector<PeriodRow> rows;
    for (int index = m_document.chunk().laneCount() - 1; index >= 0 && m_preview.showsChunk(); --index) {
        const RolledLayer& lane = m_preview.terrain()[index].own;
        if (lane.emissionCount > 0 && !followersOf(index).empty()) {
            const LaneLook look = lookOf(m_preview.laneOn(index), m_preview.catalogue());
            rows.push_back(
                {index, look.icon, look.label, look.object, amountText(Unit::Ticks, lane.period.count())});
        }
    }
    setRows(rows);
}

void PeriodMatcher::matchTo(int model) {
    std::optional<Chunk> chunk = m_document.chunk();
    for (const int lane : followersOf(model)) {
        chunk = withPeriodMatched(std::move(*chunk), lane, model, m_preview.seed());
        if (!chunk) {
            emit m_notices.warned(tr("Lane %1 does not fit into the period of lane %2. Speed it up, or "
                                     "shorten what it carries.")
                                      .arg(lane)
                                      .arg(model));
            return;
        }
    }
    m_document.editChunk(tr("Match Period to Lane %1").arg(model), std::move(*chunk));
}

} // namespace lanesmith
