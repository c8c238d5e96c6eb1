#include "app/scenarios/sentence_list.h"

namespace lanesmith {

void PhraseList::show(const std::vector<Phrase>& phrases) {
    std::vector<PhraseRow> rows;
    rows.reserve(phrases.size());
    for (const Phrase& phrase : phrases) {
        rows.push_back({static_cast<int>(phrase.kind), phrase.label, phrase.text, phrase.placeholder,
                        phrase.help, phrase.options, phrase.letters});
    }
    setRows(rows);
}

SentenceList::SentenceList(Document& document, Author author)
    : RowModel(SentenceRow::staticMetaObject), m_document(document), m_author(std::move(author)) {
    connect(&document, &Document::changed, this, &SentenceList::rewrite);
}

void SentenceList::rewrite() {
    m_prose = {};
    m_draft = {};
    m_author(m_prose, m_draft);
    list();
}

Problems SentenceList::annotate(Problems problems) {
    m_problems = problems;
    list();
    std::erase_if(problems, [&](const Problem& problem) {
        return !problem.place.empty() && std::ranges::count(sentences(), problem.place, &Sentence::place) > 0;
    });
    return problems;
}

QString SentenceList::enter(int sentence, int phrase, const QString& text) {
    const Phrase* entry = phraseAt(sentence, phrase);
    if (entry == nullptr || !entry->enter) {
        return {};
    }
    QString refusal = entry->enter(text.trimmed());
    if (refusal.isEmpty()) {
        commit(tr("Change %1").arg(entry->label));
    }
    return refusal;
}

void SentenceList::choose(int sentence, int phrase, int option) {
    m_document.finishTyping();
    const Phrase* choice = phraseAt(sentence, phrase);
    if (choice != nullptr && choice->choose && option >= 0 &&
        option < std::max<qsizetype>(choice->options.size(), 1)) {
        choice->choose(option);
        commit(choice->kind == Phrase::Kind::Action ? QString(choice->label)
                                                    : tr("Change %1").arg(choice->label));
    }
}

void SentenceList::remove(int sentence) {
    perform(tr("Remove"), sentence, &Sentence::remove);
}

void SentenceList::moveUp(int sentence) {
    perform(tr("Move Up"), sentence, &Sentence::moveUp);
}

void SentenceList::moveDown(int sentence) {
    perform(tr("Move Down"), sentence, &Sentence::moveDown);
}

const Phrase* SentenceList::phraseAt(int sentence, int phrase) const {
    const bool exists = sentence >= 0 && sentence < std::ssize(sentences()) && phrase >= 0 &&
                        phrase < std::ssize(sentences()[sentence].phrases);
    return exists ? &sentences()[sentence].phrases[phrase] : nullptr;
}

void SentenceList::perform(const QString& label, int sentence, std::function<void()> Sentence::* operation) {
    m_document.finishTyping();
    if (phraseAt(sentence, 0) != nullptr && sentences()[sentence].*operation) {
        (sentences()[sentence].*operation)();
        commit(label);
    }
}

void SentenceList::commit(const QString& label) {
    // New settings would have every chunk checked again.
    if (m_draft.settings == m_document.project().settings) {
        m_draft.settings.reset();
    }
    m_document.apply(label, std::move(m_draft));
    // A phrase may have changed a tool, and not the document.
    rewrite();
}

void SentenceList::list() {
    std::vector<SentenceRow> rows;
    for (const Sentence& sentence : sentences()) {
        if (m_phraseLists.size() == rows.size()) {
            m_phraseLists.push_back(new PhraseList(this));
        }
        PhraseList* phrases = m_phraseLists[rows.size()];
        phrases->show(sentence.phrases);
        SentenceRow& row = rows.emplace_back(SentenceRow{.style = static_cast<int>(sentence.style),
                                                         .phrases = phrases,
                                                         .note = sentence.note,
                                                         .problem = sentence.error,
                                                         .inError = !sentence.error.isEmpty(),
                                                         .removable = sentence.remove != nullptr,
                                                         .movesUp = sentence.moveUp != nullptr,
                                                         .movesDown = sentence.moveDown != nullptr});
        int count = 0;
        for (const Problem& problem : m_problems) {
            if (!sentence.place.empty() && problem.place == sentence.place) {
                row.problem = count++ == 0 ? asSentence(problem.cause) : row.problem;
                row.inError |= problem.severity >= Severity::Error;
            }
        }
        row.problem += count > 1 ? tr(" And %1 more.").arg(count - 1) : QString();
    }
    setRows(rows);
}

} // namespace lanesmith
