#pragma once

#include "app/common/row_model.h"
#include "app/themes/theme_library.h"

namespace lanesmith {

struct LookRow {
    Q_GADGET
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString heading MEMBER heading)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(QString paint MEMBER paint)
    Q_PROPERTY(QString problem MEMBER problem)

public:
    QString key;
    QString label;
    QString heading; ///< Of the group that it is the first of.
    QString summary; ///< Empty while it is the built-in look.
    QString paint;   ///< Empty for a model from a file.
    QString problem;

    bool operator==(const LookRow&) const = default;
};

/// A row for each look that the project has a use for, or that the theme has.
class LookList : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The theme desk has it")

public:
    LookList(const Document& document, const ThemeLibrary& library, const ThemeShelf& shelf);

    /// "Police car" for "police_car".
    [[nodiscard]] static QString labelOf(std::string_view key);

private:
    [[nodiscard]] LookRow describe(const std::string& key) const;
    void list();

    const Document& m_document;
    const ThemeLibrary& m_library;
    const ThemeShelf& m_shelf;
};

} // namespace lanesmith
