#pragma once

#include "app/document/document.h"
#include "app/document/notices.h"
#include "core/edit/losses.h"

namespace lanesmith {

/// Such as "3 trees, 1 spawn point, and the speed". Empty if nothing was lost.
[[nodiscard]] QString textOf(const Losses& losses);

/// Tells what any edit has taken away besides what it was asked to, and which files it has deleted.
class LossReporter : public QObject {
    Q_OBJECT

public:
    LossReporter(const Document& document, Notices& notices);

private:
    void report(const Patch& undoing) const;

    const Document& m_document;
    Notices& m_notices;
};

} // namespace lanesmith
