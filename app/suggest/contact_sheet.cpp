#include "app/suggest/contact_sheet.h"

#include "app/document/text.h"
#include "app/fairness/grade.h"
#include "core/analysis/wording.h"
#include "core/suggest/ingredients.h"
#include "core/world/faults.h"
#include "core/world/rolling.h"

#include <variant>

namespace lanesmith {
namespace {

QString detailsOf(const Suggestion& suggestion) {
    const std::set<std::string> types = ingredientsIn(suggestion.chunk);
    return ContactSheet::tr("%1 lanes, with %2. The solver waits %3 s and steps aside %4 times, on average.")
        .arg(suggestion.chunk.laneCount())
        .arg(toQt(listText({types.begin(), types.end()})),
             QString::number(inSeconds(suggestion.traits.waiting), 'f', 1),
             QString::number(suggestion.traits.sideHops, 'f', 1));
}

/// What does not come from the chunk carries over.
Brief briefAfter(const Brief& earlier, const Chunk& like) {
    Brief brief = briefLike(like);
    brief.count = earlier.count;
    brief.scenario = earlier.scenario;
    brief.stage = earlier.stage;
    brief.seed = earlier.seed + 1;
    return brief;
}

} // namespace

ContactSheet::ContactSheet(Document& document, Library& library, Notices& notices)
    : RowModel(SuggestionRow::staticMetaObject), m_document(document), m_library(library), m_notices(notices),
      m_form(document) {
    connect(&m_form, &BriefForm::edited, this, &ContactSheet::search);
    connect(&document, &Document::projectChanged, this, [this] {
        if (m_open) {
            // Undo or a reload may have taken a scenario or a lane type from its choices.
            m_form.show(m_form.brief());
            list();
        }
    });
    connect(&document, &Document::opened, this, [this] {
        close();
        m_page = {};
    });
}

void ContactSheet::suggestAny() {
    const Brief& last = m_page.brief;
    const bool stillHolds = !last.difficulties.empty() && !last.like && last.scenario.empty();
    begin(stillHolds ? last : Brief{.difficulties = difficultiesIn({2, 7})});
}

void ContactSheet::suggestLikeSelected() {
    m_document.finishTyping();
    if (!faultsOf(m_document.chunk()).empty()) {
        emit m_notices.told(tr("A lane is in error. Mend it first."));
        return;
    }
    Chunk like = m_document.chunk();
    like.name = chunkTitle(m_document.project(), m_document.selection().chunk);
    begin(briefLike(like));
}

void ContactSheet::fillGaps() {
    m_document.finishTyping();
    Brief brief =
        briefForGaps(m_document.project(), m_document.selection().scenario, m_document.selection().stage);
    if (brief.difficulties.empty()) {
        emit m_notices.told(tr("The pool has a chunk for every difficulty of the curve."));
    } else {
        begin(std::move(brief));
    }
}

void ContactSheet::begin(Brief brief) {
    m_open = true;
    m_earlier.clear();
    m_playhead.setPlaying(true);
    m_form.show(std::move(brief));
    search();
}

void ContactSheet::close() {
    if (!std::exchange(m_open, false)) {
        return;
    }
    m_job.cancel();
    m_playhead.setPlaying(false);
    m_page.cards.clear();
    list();
}

void ContactSheet::moreLike(int row) {
    if (!has(row)) {
        return;
    }
    m_earlier.push_back(m_page);
    m_form.show(briefAfter(m_page.brief, m_page.cards.at(row).suggestion.chunk));
    search();
}

void ContactSheet::goBack() {
    if (canGoBack()) {
        m_job.cancel();
        m_page = std::move(m_earlier.back());
        m_earlier.pop_back();
        m_form.show(m_page.brief);
        list();
    }
}

void ContactSheet::search() {
    using News = std::variant<Suggestion, Suggestions>;
    m_page = {m_form.brief()};
    const auto work = [project = m_document.project(), brief = m_page.brief](const std::stop_token& stop,
                                                                             const auto& report) {
        report(suggest(project, brief, stop, report));
    };
    const auto take = [this](const News& news) {
        if (const auto* one = std::get_if<Suggestion>(&news)) {
            add(*one, false);
            return;
        }
        const auto& all = std::get<Suggestions>(news);
        m_page.shortfall = toQt(shortfallText(m_page.brief, all));
        if (all.nearest) {
            add(*all.nearest, true);
        }
    };
    m_job.startReporting<News>(work, take, [this] { list(); });
    list();
}

void ContactSheet::add(const Suggestion& suggestion, bool isNearest) {
    m_page.cards.push_back({suggestion, rollChunk(suggestion.chunk, 0), isNearest});
    list();
}

bool ContactSheet::isKept(const Card& card) const {
    const auto found = m_document.project().chunks.find(card.suggestion.id);
    return card.wasKept && found != m_document.project().chunks.end() &&
           found->second == card.suggestion.chunk;
}

std::vector<int> ContactSheet::unkeptRows() const {
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(m_page.cards); ++row) {
        if (!isKept(m_page.cards[row]) && !m_page.cards[row].isNearest) {
            rows.push_back(row);
        }
    }
    return rows;
}

void ContactSheet::keep(int row) {
    if (has(row) && !isKept(m_page.cards[row])) {
        keepRows({row});
    }
}

void ContactSheet::keepAll() {
    keepRows(unkeptRows());
}

void ContactSheet::keepRows(const std::vector<int>& rows) {
    const QString label =
        rows.size() == 1 ? tr("Keep Suggestion") : tr("Keep %1 Suggestions").arg(rows.size());
    m_document.beginGesture();
    for (const int row : rows) {
        Card& card = m_page.cards[row];
        const std::string& id = card.suggestion.id = m_library.makeRoomFor(card.suggestion.id);
        card.wasKept = true;
        m_document.apply(label, keeping(m_document.project(), m_page.brief, id, card.suggestion.chunk),
                         m_document.hasScenario() ? m_document.selection() : Selection{.chunk = id});
    }
    m_document.endGesture();
}

void ContactSheet::edit(int row) {
    if (has(row)) {
        m_document.select({.chunk = m_page.cards[row].suggestion.id});
        close();
    }
}

QString ContactSheet::status() const {
    if (isBusy()) {
        return tr("Searching… %1 of %2").arg(rowCount()).arg(m_page.brief.count);
    }
    return fallsShort()
               ? m_page.shortfall
               : tr("Click one to keep it. Each shows the bots’ difficulty and its worst sampled window.");
}

const Terrain* ContactSheet::terrainOf(int row) const {
    return has(row) ? &m_page.cards[row].terrain : nullptr;
}

void ContactSheet::list() {
    std::vector<SuggestionRow> rows;
    for (const Card& card : m_page.cards) {
        const Suggestion& suggestion = card.suggestion;
        rows.push_back({toQt(suggestion.chunk.name), suggestion.chunk.difficulty(),
                        windowText(suggestion.worst), detailsOf(suggestion), isKept(card), card.isNearest});
    }
    setRows(rows);
    emit changed();
}

} // namespace lanesmith
