#pragma once

#include "app/document/text.h"
#include "core/model/field.h"

#include <functional>

// The parts of a sentence that a designer can change. Each refers to the value that it shows, in a draft.

namespace lanesmith {

struct Phrase {
    enum class Kind {
        Word,
        Entry,  ///< Typed into.
        Choice, ///< One of `options`.
        Action, ///< Does one of `options`, or without any, just what it says.
    };

    Kind kind = Kind::Word;
    QString label; ///< What the value is called, such as "Weight".
    QString text;
    QString placeholder; ///< What an empty entry means.
    QString help;
    QStringList options;
    int letters = 0; ///< It is at least this wide, so that phrases can stand in columns.
    /// Gives why the text was refused, or nothing if it was taken.
    std::function<QString(const QString&)> enter;
    std::function<void(int)> choose;

    [[nodiscard]] Phrase withHelp(const QString& sentence) &&;
    [[nodiscard]] Phrase inColumn(int width) &&;
};

namespace phrases {

/// A number, or a range such as "3 to 6". Only if there is a `placeholder` may it be left empty.
[[nodiscard]] Phrase range(const QString& label, std::optional<Range> value, Range limits, Unit unit,
                           std::function<void(std::optional<Range>)> set, const QString& placeholder = {});
[[nodiscard]] Phrase range(const QString& label, Range& value, Range limits, Unit unit = Unit::Count);

[[nodiscard]] Phrase number(const QString& label, std::int64_t value, Range limits, Unit unit,
                            std::function<void(std::int64_t)> set);

template <typename Integer>
[[nodiscard]] Phrase number(const QString& label, Integer& value, Range limits, Unit unit = Unit::Count) {
    return number(label, value, limits, unit,
                  [&value](std::int64_t typed) { value = static_cast<Integer>(typed); });
}

[[nodiscard]] Phrase percent(const QString& label, std::int64_t& thousandths);

/// Only if there is a `placeholder` may it be left empty.
[[nodiscard]] Phrase text(const QString& label, std::string& value, const QString& placeholder = {});

[[nodiscard]] Phrase choice(const QString& label, const QStringList& options, int current,
                            std::function<void(int)> choose);

/// For a flag or an enumeration, with an option for each of its values.
template <typename Value>
[[nodiscard]] Phrase choice(const QString& label, Value& value, const QStringList& options) {
    return choice(label, options, static_cast<int>(value),
                  [&value](int index) { value = static_cast<Value>(index); });
}

/// One of `known`, though it shows any value. If `none` is given, it is offered first and stands for no name.
[[nodiscard]] Phrase reference(const QString& label, std::string& value, const QStringList& known,
                               const QString& none = {});

[[nodiscard]] Phrase action(const QString& label, std::function<void()> act);

using MenuItems = std::vector<std::pair<QString, std::function<void()>>>;
[[nodiscard]] Phrase menu(const QString& label, MenuItems items);

} // namespace phrases
} // namespace lanesmith
