#pragma once

#include "core/model/property.h"

#include <QStringList>

// The values of declared properties, as a designer reads and types them.

namespace lanesmith {

/// A flag is "yes" or "no".
[[nodiscard]] QString propertyText(const PropertyValue& value);

/// All that a flag or a choice can be, and nothing for the other types.
[[nodiscard]] std::vector<PropertyValue> optionsOf(const Declaration& declaration);
[[nodiscard]] QStringList optionTextsOf(const Declaration& declaration);

/// The designer's own help, then what it takes and its default.
[[nodiscard]] QString propertyHelp(const Declaration& declaration);

/// "It must be a number from 0 to 9."
[[nodiscard]] QString demandOf(const Declaration& declaration);

/// Takes a decimal point or a decimal comma.
[[nodiscard]] std::optional<double> readTypedNumber(const QString& text);

/// Nothing unless the declaration takes it. A colour may also be a name, such as "teal".
[[nodiscard]] std::optional<PropertyValue> readTypedProperty(const QString& text,
                                                             const Declaration& declaration);

} // namespace lanesmith
