#include "app/editor/value_text.h"

#include "app/document/text.h"
#include "core/model/decimal.h"
#include "core/model/limits.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lanesmith {
namespace {

struct ValueText {
    Q_DECLARE_TR_FUNCTIONS(ValueText)
};

/// How many of the field's own units the typed unit is.
std::optional<double> factorOf(const QString& typedUnit, Unit unit) {
    if (unit == Unit::Ticks && (typedUnit == "s" || typedUnit == "ms")) {
        return ticksPerSecond / (typedUnit == "s" ? 1.0 : 1000.0);
    }
    return typedUnit.isEmpty() || unitText(unit).startsWith(typedUnit) ? std::optional(1.0) : std::nullopt;
}

QString boundsText(Unit unit, Range limits) {
    return ValueText::tr("It must be from %1 to %2.")
        .arg(toQt(valueText(unit, limits.min)), toQt(valueText(unit, limits.max)));
}

TypedValue readAmount(const QString& text, Unit unit, Range limits) {
    static const QRegularExpression pattern(R"(^([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*(\D*)$)");
    const QRegularExpressionMatch match = pattern.match(text.trimmed().toLower());
    const std::optional<double> factor = factorOf(match.captured(2), unit);
    if (!match.hasMatch() || !factor) {
        return {.refusal = unit == Unit::Ticks
                               ? ValueText::tr("Type ticks, such as 450, or seconds, such as 1.5 s.")
                               : ValueText::tr("Type a number.")};
    }

    constexpr double farOutside = 1e14;
    const double number =
        std::clamp(match.captured(1).replace(',', '.').toDouble() * *factor, -farOutside, farOutside);
    const std::int64_t value = inThousandths(unit) ? toThousandths(number) : std::llround(number);
    if (!limits.contains(value)) {
        return {.refusal = boundsText(unit, limits)};
    }
    if (!inThousandths(unit) && *factor == 1 && number != std::floor(number)) {
        return {.refusal = unit == Unit::Ticks
                               ? ValueText::tr("Ticks are whole numbers. For seconds, add an s.")
                               : ValueText::tr("It must be a whole number.")};
    }
    return {.value = value};
}

std::optional<std::int64_t> changedBy(QChar sign, const QString& operand, Unit unit, std::int64_t current) {
    const bool adds = sign == '+' || sign == '-';
    const std::int64_t way = sign == '-' ? -1 : 1;
    if (adds && !operand.endsWith('%')) {
        const TypedValue amount = readAmount(operand, unit, {-limits::maxTick, limits::maxTick});
        return amount.value ? std::optional(current + way * *amount.value) : std::nullopt;
    }

    constexpr Range thousandths{1, 100'000'000};
    const TypedValue typed = readAmount(operand.chopped(adds ? 1 : 0), Unit::Fraction, thousandths);
    if (!typed.value) {
        return std::nullopt;
    }
    const double number = static_cast<double>(way * *typed.value) / 1000;
    const double scale = adds ? 1 + number / 100 : sign == '/' ? 1 / number : number;
    return std::llround(static_cast<double>(current) * scale);
}

} // namespace

QString secondsText(Tick time) {
    return ValueText::tr("%1 s").arg(inSeconds(time), 0, 'f', 2);
}

QString unitText(Unit unit) {
    switch (unit) {
    case Unit::Ticks:
        return ValueText::tr("ticks");
    case Unit::Milliseconds:
        return ValueText::tr("ms");
    case Unit::Tiles:
        return ValueText::tr("tiles");
    case Unit::TilesPerSecond:
        return ValueText::tr("tiles/s");
    case Unit::Intervals:
        return ValueText::tr("intervals");
    default:
        return {};
    }
}

QString amountText(Unit unit, std::int64_t value) {
    if (unit == Unit::Intervals && value == 1000) {
        return ValueText::tr("1 interval");
    }
    const QString amount = (toQt(valueText(unit, value)) + ' ' + unitText(unit)).trimmed();
    return unit == Unit::Ticks ? ValueText::tr("%1 (%2)").arg(amount, secondsText(Tick(value))) : amount;
}

QString rangeText(Unit unit, Range range) {
    const QString low = toQt(valueText(unit, range.min));
    return range.min == range.max ? low : low + u'–' + toQt(valueText(unit, range.max));
}

QString tagsText(const std::vector<std::string>& tags) {
    QStringList texts;
    std::ranges::transform(tags, std::back_inserter(texts), toQt);
    return texts.join(", ");
}

TypedValue readTyped(const QString& text, Unit unit, Range limits, std::optional<std::int64_t> current) {
    // A plain minus begins a negative number.
    static const QRegularExpression pattern(R"(^\s*([*x×/+]|-(?==|.*%))=?(.*)$)");
    const QRegularExpressionMatch change = pattern.match(text);
    if (!current || !change.hasMatch()) {
        return readAmount(text, unit, limits);
    }
    const std::optional<std::int64_t> value =
        changedBy(change.captured(1).front(), change.captured(2).trimmed(), unit, *current);
    if (!value) {
        return {.refusal = ValueText::tr("Type a change such as *1.2, /2, +1, -=1 or +10%.")};
    }
    if (!limits.contains(*value)) {
        return {.refusal = ValueText::tr("That makes %1. %2")
                               .arg(toQt(valueText(unit, *value)), boundsText(unit, limits))};
    }
    return {.value = value};
}

TypedSetting readTypedSetting(const QString& text, const FieldSpec& spec, Setting current,
                              std::int64_t rolled) {
    const Range from = current.hasNumbers() ? current.range : Range{rolled, rolled};
    const TypedValue one = readTyped(text, spec.unit, spec.limits, from.min);
    const TypedValue other = readTyped(text, spec.unit, spec.limits, from.max);
    if (!one.value || !other.value) {
        return {.refusal = one.value ? other.refusal : one.refusal};
    }
    const auto [min, max] = std::minmax(*one.value, *other.value);
    return {min == max ? Setting::fixed(min) : Setting::ranged(min, max)};
}

} // namespace lanesmith
