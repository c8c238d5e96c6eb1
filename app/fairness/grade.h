#pragma once

#include "core/format/diagnostic.h"
#include "core/solve/solver.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// How good a piece of news is. A view gives each level its colour and its icon.
class Grade : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It only names the levels")

public:
    enum Level { Unknown, Good, Hint, Warning, Error };
    Q_ENUM(Level)

    [[nodiscard]] static Level of(Severity severity) {
        if (severity >= Severity::Error) {
            return Error;
        }
        return severity == Severity::Warning ? Warning : Hint;
    }

    [[nodiscard]] static Level of(const Rating& rating, const Rules& rules) {
        if (rating.verdict == Verdict::Impossible || rating.verdict == Verdict::Refuted) {
            return Error;
        }
        return rating.crossable() && rating.windowMs() >= rules.minWindowMs ? Good : Warning;
    }
};

/// "210 ms", "1 s+" for the widest that is measured, or "none".
[[nodiscard]] inline QString windowText(const Rating& rating) {
    if (!rating.crossable()) {
        return Grade::tr("none");
    }
    return rating.trueSlack == maxSlack ? Grade::tr("1 s+") : Grade::tr("%1 ms").arg(rating.windowMs());
}

} // namespace lanesmith
