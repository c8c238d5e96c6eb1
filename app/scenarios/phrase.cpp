#include "app/scenarios/phrase.h"

#include "app/editor/value_text.h"

#include <QObject>
#include <QRegularExpression>

namespace lanesmith {
namespace {

QString rangeWording(Range range, Unit unit) {
    const auto wording = [&](std::int64_t value) { return toQt(valueText(unit, value)); };
    return range.min == range.max
               ? wording(range.min)
               : QStringList{wording(range.min), QObject::tr("to", "3 to 6"), wording(range.max)}.join(' ');
}

/// The two ends of "3 to 6", "3-6" or "3..6". Any other text is both ends.
std::pair<QString, QString> endsOf(const QString& text) {
    static const QRegularExpression twoEnds(
        QStringLiteral(R"(^(.*?\d.*?)(?:%1|\.\.|\p{Pd})(.+)$)")
            .arg(QRegularExpression::escape(QObject::tr("to", "3 to 6"))));
    const QRegularExpressionMatch match = twoEnds.match(text);
    return match.hasMatch() ? std::pair(match.captured(1), match.captured(2)) : std::pair(text, text);
}

} // namespace

Phrase Phrase::withHelp(const QString& sentence) && {
    help = (sentence + ' ' + help).trimmed();
    return std::move(*this);
}

Phrase Phrase::inColumn(int width) && {
    letters = width;
    return std::move(*this);
}

namespace phrases {

Phrase range(const QString& label, std::optional<Range> value, Range limits, Unit unit,
             std::function<void(std::optional<Range>)> set, const QString& placeholder) {
    return {.kind = Phrase::Kind::Entry,
            .label = label,
            .text = value ? rangeWording(*value, unit) : QString(),
            .placeholder = placeholder,
            .help = QObject::tr("One number, or a range such as “1 to 3”."),
            .enter = [=, set = std::move(set)](const QString& text) {
                if (text.isEmpty() && !placeholder.isEmpty()) {
                    set(std::nullopt);
                    return QString();
                }
                const auto [from, to] = endsOf(text);
                const TypedValue first = readTyped(from, unit, limits);
                const TypedValue second = readTyped(to, unit, limits);
                if (first.value && second.value) {
                    set(Range{std::min(*first.value, *second.value), std::max(*first.value, *second.value)});
                }
                return first.value ? second.refusal : first.refusal;
            }};
}

Phrase range(const QString& label, Range& value, Range limits, Unit unit) {
    return range(label, value, limits, unit, [&value](std::optional<Range> typed) { value = *typed; });
}

Phrase number(const QString& label, std::int64_t value, Range limits, Unit unit,
              std::function<void(std::int64_t)> set) {
    return {.kind = Phrase::Kind::Entry,
            .label = label,
            .text = rangeWording({value, value}, unit),
            .enter = [=, set = std::move(set)](const QString& text) {
                const TypedValue typed = readTyped(text, unit, limits);
                if (typed.value) {
                    set(*typed.value);
                }
                return typed.refusal;
            }};
}

Phrase percent(const QString& label, std::int64_t& thousandths) {
    return number(label, thousandths * 100, {0, 100'000}, Unit::Fraction,
                  [&thousandths](std::int64_t typed) { thousandths = (typed + 50) / 100; });
}

Phrase text(const QString& label, std::string& value, const QString& placeholder) {
    return {.kind = Phrase::Kind::Entry,
            .label = label,
            .text = toQt(value),
            .placeholder = placeholder,
            .enter = [&value, required = placeholder.isEmpty()](const QString& typed) {
                if (required && typed.isEmpty()) {
                    return QObject::tr("It needs a name.");
                }
                value = typed.toStdString();
                return QString();
            }};
}

Phrase choice(const QString& label, const QStringList& options, int current,
              std::function<void(int)> choose) {
    return {.kind = Phrase::Kind::Choice,
            .label = label,
            .text = options.value(current),
            .options = options,
            .choose = [current, choose = std::move(choose)](int index) {
                if (index != current) {
                    choose(index);
                }
            }};
}

Phrase reference(const QString& label, std::string& value, const QStringList& known, const QString& none) {
    const QStringList names = none.isEmpty() ? known : QStringList(QString()) + known;
    return {.kind = Phrase::Kind::Choice,
            .label = label,
            .text = value.empty() ? none : toQt(value),
            .options = none.isEmpty() ? known : QStringList(none) + known,
            .choose = [&value, names](int index) { value = names[index].toStdString(); }};
}

Phrase action(const QString& label, std::function<void()> act) {
    return {.kind = Phrase::Kind::Action,
            .label = label,
            .text = label,
            .choose = [act = std::move(act)](int) { act(); }};
}

Phrase menu(const QString& label, MenuItems items) {
    Phrase phrase{.kind = Phrase::Kind::Action, .label = label, .text = label};
    for (const auto& [option, act] : items) {
        phrase.options << option;
    }
    phrase.choose = [items = std::move(items)](int index) { items[index].second(); };
    return phrase;
}

} // namespace phrases
} // namespace lanesmith
