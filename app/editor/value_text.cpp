#include "app/editor/value_text.h"

#include "app/document/text.h"
#include "core/model/decimal.h"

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
    static const QRegularExpression pattern(
        R"(^(?:([*x×/+]|-(?==|.*%))=?\s*)?([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*(\D*)$)");
    const QRegularExpressionMatch match = pattern.match(text.trimmed().toLower());
    const QString sign = match.captured(1);
    const bool adds = sign == "+" || sign == "-";
    const bool isShare = adds && current && match.captured(3) == "%";
    const bool scales = isShare || (!adds && !sign.isEmpty());
    const std::optional<double> factor = isShare ? 0.01 : factorOf(match.captured(3), unit);
    const bool needsCurrent = !sign.isEmpty() && sign != "+";
    if (!match.hasMatch() || !factor || (needsCurrent && !current) ||
        (scales && !adds && !match.captured(3).isEmpty())) {
        const QString advice = unit == Unit::Ticks
                                   ? ValueText::tr("Type ticks, such as 450, or seconds, such as 1.5 s.")
                                   : ValueText::tr("Type a number.");
        return {.refusal = current ? advice + ' ' + ValueText::tr("Or type a change, such as *1.2 or -=1.")
                                   : advice};
    }

    constexpr double farOutside = 1e14;
    const double number =
        std::clamp(match.captured(2).replace(',', '.').toDouble() * *factor * (sign == "-" ? -1 : 1),
                   -farOutside, farOutside);
    if (sign == "/" && number == 0) {
        return {.refusal = ValueText::tr("Nothing can be divided by 0.")};
    }
    std::int64_t value = inThousandths(unit) ? toThousandths(number) : std::llround(number);
    if (scales) {
        const double scale = isShare ? 1 + number : sign == "/" ? 1 / number : number;
        value = std::llround(std::clamp(static_cast<double>(*current) * scale, -farOutside, farOutside));
    } else if (adds) {
        value += current.value_or(0);
    }

    if (!limits.contains(value)) {
        const QString bounds = ValueText::tr("It must be from %1 to %2.")
                                   .arg(toQt(valueText(unit, limits.min)), toQt(valueText(unit, limits.max)));
        return {.refusal = current && !sign.isEmpty()
                               ? ValueText::tr("That makes %1. %2").arg(toQt(valueText(unit, value)), bounds)
                               : bounds};
    }
    if (!scales && !inThousandths(unit) && *factor == 1 && number != std::floor(number)) {
        return {.refusal = unit == Unit::Ticks
                               ? ValueText::tr("Ticks are whole numbers. For seconds, add an s.")
                               : ValueText::tr("It must be a whole number.")};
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
