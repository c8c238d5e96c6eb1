#pragma once

#include "core/model/units.h"

#include <QTest>

#include <functional>

namespace lanesmith {

/// Lets QCOMPARE print ticks, distances and speeds.
template <typename Tag>
char* toString(const Quantity<Tag>& quantity) {
    return QTest::toString(static_cast<qint64>(quantity.count()));
}

namespace testing {

/// Makes a suite runnable under the name of its source file.
bool registerSuite(const char* file, QObject* (*create)());

/// The path of a file in the project's source tree.
[[nodiscard]] QString sourcePath(const QString& relative);

/// The path of a file of the reference data that may lie beside the source tree, or empty if it does not.
[[nodiscard]] QString referencePath(const QString& relative);

} // namespace testing
} // namespace lanesmith

#define LANESMITH_TEST(Suite)                                                                                \
    const bool registered##Suite =                                                                           \
        ::lanesmith::testing::registerSuite(__FILE__, []() -> QObject* { return new (Suite); });

#define SKIP_WITHOUT_REFERENCE(path)                                                                         \
    if ((path).isEmpty())                                                                                    \
    QSKIP("There is no reference data in ../shared/reference")
