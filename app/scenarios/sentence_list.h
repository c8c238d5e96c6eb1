#pragma once

#include "app/common/row_model.h"
#include "app/document/document.h"
#include "app/scenarios/sentence.h"
#include "core/analysis/problem.h"

namespace lanesmith {

struct PhraseRow {
    Q_GADGET
    Q_PROPERTY(int kind MEMBER kind)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString words MEMBER words)
    Q_PROPERTY(QString placeholder MEMBER placeholder)
    Q_PROPERTY(QString help MEMBER help)
    Q_PROPERTY(QStringList options MEMBER options)
    Q_PROPERTY(int letters MEMBER letters)

public:
    int kind = 0;
    QString label;
    QString words;
    QString placeholder;
    QString help;
    QStringList options;
    int letters = 0;

    bool operator==(const PhraseRow&) const = default;
};

/// The phrases of one sentence.
class PhraseList : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A sentence has its phrases")

public:
    /// `Phrase::Kind`, for QML.
    enum Kind { Word, Entry, Choice, Action };
    Q_ENUM(Kind)

    explicit PhraseList(QObject* parent) : RowModel(PhraseRow::staticMetaObject, parent) {}

    void show(const std::vector<Phrase>& phrases);
};

struct SentenceRow {
    Q_GADGET
    Q_PROPERTY(int style MEMBER style)
    Q_PROPERTY(lanesmith::PhraseList* phrases MEMBER phrases)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(QString problem MEMBER problem)
    Q_PROPERTY(bool inError MEMBER inError)
    Q_PROPERTY(bool removable MEMBER removable)
    Q_PROPERTY(bool movesUp MEMBER movesUp)
    Q_PROPERTY(bool movesDown MEMBER movesDown)

public:
    int style = 0;
    PhraseList* phrases = nullptr;
    QString note;
    QString problem;
    bool inError = false;
    bool removable = false;
    bool movesUp = false;
    bool movesDown = false;

    bool operator==(const SentenceRow&) const = default;
};

/// Prose about the document. Changing a phrase changes a draft, which then becomes one undo step.
class SentenceList : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scenario desk has the sentences")

public:
    /// `Sentence::Style`, for QML.
    enum Style { Heading, Hint, Main, Detail, Captions, Aside };
    Q_ENUM(Style)

    /// Copies the parts of the project that it describes into the draft, for its phrases to refer to.
    using Author = std::function<void(Prose&, Patch& draft)>;

    SentenceList(Document& document, Author author);

    [[nodiscard]] const std::deque<Sentence>& sentences() const { return m_prose.sentences(); }
    void rewrite();
    /// Each is shown under the sentence that has its place. Gives those that no sentence has.
    Problems annotate(Problems problems);

    /// Gives why not, if the text will not do.
    Q_INVOKABLE QString enter(int sentence, int phrase, const QString& text);
    Q_INVOKABLE void choose(int sentence, int phrase, int option);
    Q_INVOKABLE void remove(int sentence);
    Q_INVOKABLE void moveUp(int sentence);
    Q_INVOKABLE void moveDown(int sentence);

private:
    /// Null if the document has changed under the hand, and there is no longer any such.
    [[nodiscard]] const Phrase* phraseAt(int sentence, int phrase) const;
    void perform(const QString& label, int sentence, std::function<void()> Sentence::* operation);
    void commit(const QString& label);
    void list();

    Document& m_document;
    Author m_author;
    Patch m_draft;
    Prose m_prose;
    Problems m_problems;
    std::vector<PhraseList*>
        m_phraseLists; ///< Kept from one writing to the next, and so are their delegates.
};

} // namespace lanesmith
