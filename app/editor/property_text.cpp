#include "app/editor/property_text.h"

#include "app/document/text.h"

#include <QColor>
#include <QCoreApplication>

namespace lanesmith {
namespace {

struct PropertyText {
    Q_DECLARE_TR_FUNCTIONS(PropertyText)
};

} // namespace

QString propertyText(const PropertyValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? PropertyText::tr("yes") : PropertyText::tr("no");
    }
    const auto* number = std::get_if<double>(&value);
    return toQt(number != nullptr ? numberText(*number) : std::get<std::string>(value));
}

std::vector<PropertyValue> optionsOf(const Declaration& declaration) {
    if (declaration.type == PropertyType::Flag) {
        return {false, true};
    }
    if (declaration.type == PropertyType::Choice) {
        return {declaration.options.begin(), declaration.options.end()};
    }
    return {};
}

QStringList optionTextsOf(const Declaration& declaration) {
    QStringList texts;
    std::ranges::transform(optionsOf(declaration), std::back_inserter(texts), propertyText);
    return texts;
}

QString propertyHelp(const Declaration& declaration) {
    const QString usual = propertyText(declaration.byDefault());
    return QStringList{toQt(declaration.help),
                       declaration.type == PropertyType::Number ? demandOf(declaration) : QString(),
                       usual.isEmpty() ? QString() : PropertyText::tr("By default: %1.").arg(usual)}
        .join(' ')
        .simplified();
}

QString demandOf(const Declaration& declaration) {
    return PropertyText::tr("It must be %1.").arg(toQt(declaration.expectation()));
}

std::optional<double> readTypedNumber(const QString& text) {
    bool isNumber = false;
    const double number = QString(text).replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<PropertyValue> readTypedProperty(const QString& text, const Declaration& declaration) {
    std::optional<PropertyValue> value = text.toStdString();
    if (declaration.type == PropertyType::Number) {
        value = readTypedNumber(text);
    } else if (declaration.type == PropertyType::Colour && QColor::isValidColorName(text.trimmed())) {
        value = QColor::fromString(text.trimmed()).name().toStdString();
    }
    return value && declaration.takes(*value) ? value : std::nullopt;
}

} // namespace lanesmith
