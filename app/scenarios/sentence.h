#pragma once

#include "app/scenarios/phrase.h"

#include <deque>

namespace lanesmith {

/// One line of a form that reads as prose.
struct Sentence {
    enum class Style {
        Heading,
        Hint, ///< Explains, and holds no value.
        Main,
        Detail,   ///< Of the main sentence before it.
        Captions, ///< Over details that stand in columns.
        Aside,    ///< Of the detail before it.
    };

    Style style = Style::Main;
    std::vector<Phrase> phrases;
    QString note;      ///< What it comes to, such as "12 chunks".
    QString error;     ///< What is wrong with it, if that takes no check to tell.
    std::string place; ///< What a problem calls it.
    /// Each is empty where it cannot be done.
    std::function<void()> remove;
    std::function<void()> moveUp;
    std::function<void()> moveDown;

    template <typename T>
    Sentence& removableFrom(std::vector<T>& list, std::size_t index) {
        remove = [&list, index] { list.erase(list.begin() + static_cast<std::ptrdiff_t>(index)); };
        return *this;
    }

    /// For a list whose order matters.
    template <typename T>
    Sentence& movableIn(std::vector<T>& list, std::size_t index) {
        if (index > 0) {
            moveUp = [&list, index] { std::swap(list[index], list[index - 1]); };
        }
        if (index + 1 < list.size()) {
            moveDown = [&list, index] { std::swap(list[index], list[index + 1]); };
        }
        return removableFrom(list, index);
    }
};

/// A whole form. In each wording, %1 to %9 stand for the phrases, in whatever order a language wants them.
class Prose {
public:
    Sentence& heading(const QString& title, std::optional<Phrase> action = {});
    Sentence& hint(const QString& wording, const std::vector<Phrase>& phrases = {});
    Sentence& main(const QString& wording, const std::vector<Phrase>& phrases = {});
    Sentence& detail(const QString& wording, const std::vector<Phrase>& phrases = {});
    Sentence& aside(const QString& wording, const std::vector<Phrase>& phrases);
    void captions(std::vector<Phrase> words);

    [[nodiscard]] const std::deque<Sentence>& sentences() const { return m_sentences; }

private:
    Sentence& add(Sentence::Style style, const QString& wording, const std::vector<Phrase>& phrases);

    std::deque<Sentence> m_sentences;
};

/// Appends `entry`, unless the list is as long as a file allows.
template <typename T>
[[nodiscard]] std::function<void()> appending(std::vector<T>& list, T entry, std::size_t limit) {
    return [&list, entry = std::move(entry), limit] {
        if (list.size() < limit) {
            list.push_back(entry);
        }
    };
}

/// With a capital and a full stop.
[[nodiscard]] QString asSentence(std::string_view cause);

/// "25%".
[[nodiscard]] QString shareText(std::int64_t part, std::int64_t whole);

} // namespace lanesmith
