#include "app/review/side_by_side.h"

#include "app/document/text.h"
#include "app/fairness/grade.h"
#include "core/review/figures.h"
#include "core/review/review_text.h"

namespace lanesmith {
namespace {

template <typename T>
std::optional<T> entryOf(const std::map<std::string, T>& parts, const std::string& id) {
    return parts.contains(id) ? std::optional(parts.at(id)) : std::nullopt;
}

} // namespace

QString markOf(Fate fate) {
    return QStringList{"add", "delete", "rename", "mirror", "info"}[static_cast<int>(fate)];
}

SideBySide::SideBySide(Document& document, const Preview& preview)
    : RowModel(ChangeRow::staticMetaObject), m_document(document), m_preview(preview) {}

void SideBySide::show(const PartDiff& diff, Version before, Version after) {
    const bool isTheSame =
        before == m_before && after == m_after && diff.subject == m_diff.subject && diff.id == m_diff.id;
    if (isTheSame && showsChunk()) {
        return;
    }
    m_diff = diff;
    m_before = std::move(before);
    m_after = std::move(after);

    std::vector<ChangeRow> rows;
    for (const std::string& line : linesOf(m_diff, m_before->project, m_after->project)) {
        const LaneDiff* lane = laneAt(static_cast<int>(rows.size()));
        rows.push_back(
            {capitalised(toQt(line)), markOf(lane != nullptr ? lane->fate : Fate::Changed), lane != nullptr});
    }
    setRows(rows);

    const std::string chunk = showsChunk() ? m_diff.id : "";
    m_beforeView.show(m_before->project, chunk, m_preview.seed());
    m_afterView.show(m_after->project, chunk, m_preview.seed());
    rate();
    select(-1);
}

void SideBySide::clear() {
    m_job.cancel();
    m_diff = {};
    m_before = m_after = nullptr;
    setRows(std::vector<ChangeRow>());
    emit changed();
}

void SideBySide::rate() {
    m_job.cancel();
    if (!showsChunk()) {
        return;
    }
    const auto work = [before = m_before, after = m_after, id = m_diff.id](const std::stop_token& stop) {
        return std::pair(figuresOfChunk(before->project, id, stop), figuresOfChunk(after->project, id, stop));
    };
    m_job.start(work, [this](const std::pair<Figures, Figures>& figures) {
        std::tie(m_diff.before, m_diff.after) = figures;
        emit changed();
    });
}

const LaneDiff* SideBySide::laneAt(int row) const {
    const std::ptrdiff_t index = row - std::ssize(m_diff.alterations);
    return index >= 0 && index < std::ssize(m_diff.lanes) ? &m_diff.lanes[index] : nullptr;
}

void SideBySide::select(int row) {
    m_current = row;
    std::vector<Row> was;
    std::vector<Row> now;
    std::optional<int> focus;
    for (const LaneDiff& lane : m_diff.lanes) {
        if (laneAt(row) == nullptr || laneAt(row) == &lane) {
            was.insert(was.end(), lane.was ? 1 : 0, lane.was.value_or(0));
            now.insert(now.end(), lane.now ? 1 : 0, lane.now.value_or(0));
            focus = focus.value_or(lane.index());
        }
    }
    const RowSpan rows{0, std::max(m_beforeView.terrain().rows().end, m_afterView.terrain().rows().end)};
    const Framing framing = framingOfChunk(rows, focus.value_or(0));
    m_beforeView.mark(std::move(was), framing);
    m_afterView.mark(std::move(now), framing);
    emit changed();
}

void SideBySide::takeBack(int row) {
    if (const LaneDiff* lane = laneAt(row)) {
        Patch patch;
        patch.chunks[m_diff.id] =
            withLaneTakenBack(m_document.project().chunks.at(m_diff.id),
                              m_before->project.chunks.at(m_diff.id), *lane, m_document.catalogue());
        m_document.apply(tr("Take Back Lane %1").arg(lane->index()), std::move(patch));
    }
}

void SideBySide::takeBackAll() {
    Patch patch;
    if (showsChunk()) {
        const std::optional<Chunk> old = entryOf(m_before->project.chunks, m_diff.id);
        patch.chunks[m_diff.id] = old ? std::optional(asItWas(*old, m_document.catalogue())) : std::nullopt;
    } else if (canTakeBackAll()) {
        patch.scenarios[m_diff.id] = entryOf(m_before->project.scenarios, m_diff.id);
    }
    m_document.apply(showsChunk() ? tr("Take Back Chunk") : tr("Take Back Scenario"), std::move(patch));
}

QStringList SideBySide::textsOf(const Figures& figures) const {
    QStringList texts;
    if (figures.worst) {
        texts << tr("Window %1").arg(windowText(*figures.worst));
    } else if (showsChunk()) {
        texts << (isBusy() ? tr("Measuring…") : tr("In error"));
    }
    if (figures.difficulty) {
        texts << tr("Bots’ difficulty %1").arg(*figures.difficulty);
    }
    if (figures.proven) {
        texts << (*figures.proven ? tr("Proven") : tr("Not proven"));
    }
    return texts;
}

} // namespace lanesmith
