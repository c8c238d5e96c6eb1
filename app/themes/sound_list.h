#pragma once

#include "app/common/row_model.h"
#include "app/themes/theme_library.h"

namespace lanesmith {

struct SoundRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(QString problem MEMBER problem)

public:
    QString label;
    QString path; ///< Empty for the built-in sound.
    QString problem;

    bool operator==(const SoundRow&) const = default;
};

/// A row for each of `soundNames`.
class SoundList : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The theme desk has it")

public:
    explicit SoundList(ThemeLibrary& library);

    /// The first of the files.
    Q_INVOKABLE void take(int row, const QList<QUrl>& files);
    Q_INVOKABLE void clear(int row);

private:
    void list();

    ThemeLibrary& m_library;
};

} // namespace lanesmith
