#include "app/scenarios/sentence.h"

#include "app/document/text.h"

#include <QObject>

namespace lanesmith {

Sentence& Prose::heading(const QString& title, std::optional<Phrase> action) {
    Sentence& sentence = m_sentences.emplace_back(Sentence{Sentence::Style::Heading, {{.text = title}}});
    if (action) {
        sentence.phrases.push_back(std::move(*action));
    }
    return sentence;
}

Sentence& Prose::hint(const QString& wording, const std::vector<Phrase>& phrases) {
    return add(Sentence::Style::Hint, wording, phrases);
}

Sentence& Prose::main(const QString& wording, const std::vector<Phrase>& phrases) {
    return add(Sentence::Style::Main, wording, phrases);
}

Sentence& Prose::detail(const QString& wording, const std::vector<Phrase>& phrases) {
    return add(Sentence::Style::Detail, wording, phrases);
}

Sentence& Prose::aside(const QString& wording, const std::vector<Phrase>& phrases) {
    return add(Sentence::Style::Aside, wording, phrases);
}

void Prose::captions(std::vector<Phrase> words) {
    m_sentences.push_back({Sentence::Style::Captions, std::move(words)});
}

Sentence& Prose::add(Sentence::Style style, const QString& wording, const std::vector<Phrase>& phrases) {
    Sentence& sentence = m_sentences.emplace_back(Sentence{style});
    // Word by word, so that a line can break anywhere.
    for (const QString& word : wording.split(' ', Qt::SkipEmptyParts)) {
        const int slot = word.size() == 2 && word[0] == '%' ? word[1].digitValue() : 0;
        const Phrase phrase = slot > 0 ? phrases.at(slot - 1) : Phrase{.text = word};
        if (phrase.kind != Phrase::Kind::Word || !phrase.text.isEmpty()) {
            sentence.phrases.push_back(phrase);
        }
    }
    return sentence;
}

QString asSentence(std::string_view cause) {
    const QString words = toQt(cause);
    return capitalised(words) + '.';
}

QString shareText(std::int64_t part, std::int64_t whole) {
    return QObject::tr("%1%").arg(whole == 0 ? 0 : (200 * part + whole) / (2 * whole));
}

} // namespace lanesmith
