#include "app/review/review.h"

#include "app/document/text.h"
#include "core/analysis/wording.h"
#include "core/review/figures.h"
#include "core/review/review_text.h"

namespace lanesmith {
namespace {

QString titleOf(const PartDiff& diff, const Project& project) {
    switch (diff.subject) {
    case Subject::Settings:
        return Review::tr("Project");
    case Subject::Chunk:
        return toQt(chunkTitle(project, diff.id));
    case Subject::Scenario:
        return toQt(scenarioTitle(project, diff.id));
    case Subject::Theme:
        break;
    }
    return toQt(diff.id);
}

} // namespace

Review::Review(Document& document, const Preview& preview)
    : RowModel(ReviewRow::staticMetaObject), m_document(document), m_baseline(document),
      m_sides(document, preview) {
    connect(&m_baseline, &Baseline::changed, this, &Review::compareAgain);
    connect(&m_baseline, &Baseline::reloaded, this, &Review::tellOfReload);
    connect(&document, &Document::opened, this, [this] {
        setNews({});
        close();
    });
    connect(&document, &Document::projectChanged, this, [this] {
        setNews({});
        compareAgain();
    });
    connect(&document, &Document::filesChanged, this, [this] {
        if (m_open && m_baseline.source() == Baseline::Source::LastSave) {
            m_baseline.choose(Baseline::Source::LastSave);
        }
    });
}

void Review::show() {
    openWith(m_baseline.source() == Baseline::Source::BeforeReload ? Baseline::Source::LastSave
                                                                   : m_baseline.source());
}

void Review::showReload() {
    openWith(Baseline::Source::BeforeReload);
}

void Review::openWith(Baseline::Source source) {
    m_document.finishTyping();
    setNews({});
    m_open = true;
    const Selection& selection = m_document.selection();
    m_wanted = m_document.hasScenario() ? std::pair(Subject::Scenario, selection.scenario)
                                        : std::pair(Subject::Chunk, selection.chunk);
    m_sides.playhead()->setPlaying(true);
    m_baseline.choose(source);
}

void Review::close() {
    if (!std::exchange(m_open, false)) {
        return;
    }
    m_job.cancel();
    m_sides.playhead()->setPlaying(false);
    m_ours.reset();
    list({});
}

void Review::setNews(const QString& news) {
    if (std::exchange(m_news, news) != news) {
        emit newsChanged();
    }
}

void Review::tellOfReload() {
    const ProjectFolder& before = *m_baseline.beforeReload();
    const Comparison comparison = compare(before, {.project = m_document.project()});
    setNews(comparison.empty() ? QString()
                               : tr("Reloaded from disk: %1.")
                                     .arg(toQt(gistOf(comparison, before.project, m_document.project()))));
    if (m_open && m_baseline.source() == Baseline::Source::BeforeReload) {
        showReload();
    }
}

void Review::compareAgain() {
    if (!m_open) {
        return;
    }
    m_job.cancel();
    m_ours = std::make_shared<const ProjectFolder>(m_document.snapshot());
    const auto& theirs = m_baseline.version();
    Comparison comparison = theirs ? compare(*theirs, *m_ours) : Comparison();
    if (!comparison.empty()) {
        m_job.start([comparison, theirs, ours = m_ours](
                        const std::stop_token& stop) { return withProofs(comparison, *theirs, *ours, stop); },
                    [this](Comparison proven) { list(std::move(proven)); });
    }
    list(std::move(comparison));
}

void Review::list(Comparison comparison) {
    m_comparison = std::move(comparison);
    std::vector<ReviewRow> rows;
    int current = std::clamp(m_current, 0, std::max(static_cast<int>(m_comparison.size()) - 1, 0));
    for (const PartDiff& diff : m_comparison) {
        current = m_wanted == std::pair(diff.subject, diff.id) ? static_cast<int>(rows.size()) : current;
        const QString what = diff.fate == Fate::Affected ? toQt(figuresText(diff)) : toQt(nameOf(diff.fate));
        rows.push_back({titleOf(diff, (diff.fate == Fate::Removed ? m_baseline.version() : m_ours)->project),
                        capitalised(toQt(nameOf(diff.subject))) + ' ' + what, markOf(diff.fate)});
    }
    setRows(rows);
    select(rows.empty() ? -1 : current);
}

void Review::select(int row) {
    m_current = row;
    if (row < 0) {
        m_sides.clear();
    } else {
        m_wanted = {m_comparison.at(row).subject, m_comparison.at(row).id};
        m_sides.show(m_comparison.at(row), m_baseline.version(), m_ours);
    }
    emit changed();
}

bool Review::canEdit() const {
    return m_current >= 0 && m_comparison[m_current].fate != Fate::Removed &&
           (m_wanted.first == Subject::Chunk || m_wanted.first == Subject::Scenario);
}

void Review::edit() {
    if (canEdit()) {
        m_document.select(m_wanted.first == Subject::Chunk ? Selection{.chunk = m_wanted.second}
                                                           : Selection{.scenario = m_wanted.second});
        close();
    }
}

QString Review::summary() const {
    if (!m_open || !m_baseline.version()) {
        return {};
    }
    return m_comparison.empty() ? tr("Nothing differs.") : capitalised(toQt(tallyText(m_comparison))) + '.';
}

} // namespace lanesmith
