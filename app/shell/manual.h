#pragma once

#include <QQuickTextDocument>
#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// The pages of docs/, which the program carries.
class Manual : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList titles READ titles CONSTANT)
    Q_PROPERTY(int page READ page WRITE setPage NOTIFY pageChanged)
    /// Where the page is set out.
    Q_PROPERTY(QQuickTextDocument* view MEMBER m_view WRITE setView)
    Q_PROPERTY(QColor linkColour MEMBER m_linkColour)
    Q_PROPERTY(QColor ruleColour MEMBER m_ruleColour)

public:
    Manual();

    [[nodiscard]] QStringList titles() const;
    [[nodiscard]] int page() const { return m_page; }
    void setPage(int page);
    void setView(QQuickTextDocument* view);

    /// Turns to the page that a link names, and gives the place in its text that the link points to.
    /// -1 for a link that leaves the manual.
    Q_INVOKABLE int follow(const QString& link);

signals:
    void pageChanged();

private:
    void setOut() const;

    QStringList m_files;
    int m_page = 0;
    QQuickTextDocument* m_view = nullptr;
    QColor m_linkColour;
    QColor m_ruleColour;
};

} // namespace lanesmith
