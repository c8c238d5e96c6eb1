#pragma once

#include "app/review/baseline.h"
#include "app/review/side_by_side.h"

namespace lanesmith {

struct ReviewRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString details MEMBER details)
    Q_PROPERTY(QString mark MEMBER mark)

public:
    QString title;
    QString details;
    QString mark;

    bool operator==(const ReviewRow&) const = default;
};

/// The files in which the open project differs from its baseline. While it is open, it follows every edit.
class Review : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the review")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(lanesmith::Baseline* baseline READ baseline CONSTANT)
    Q_PROPERTY(lanesmith::SideBySide* sides READ sides CONSTANT)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY changed)
    /// Empty without a baseline.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(bool canEdit READ canEdit NOTIFY changed)
    /// What the last reload from disk changed, until the next edit.
    Q_PROPERTY(QString news READ news WRITE setNews NOTIFY newsChanged)

public:
    Review(Document& document, const Preview& preview);

    /// With the baseline that it last had.
    Q_INVOKABLE void show();
    Q_INVOKABLE void showReload();
    Q_INVOKABLE void close();
    Q_INVOKABLE void select(int row);
    /// Selects the current file in the editor, and closes.
    Q_INVOKABLE void edit();

    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] bool isProving() const { return m_job.isRunning(); }
    [[nodiscard]] Baseline* baseline() { return &m_baseline; }
    [[nodiscard]] SideBySide* sides() { return &m_sides; }
    [[nodiscard]] int currentRow() const { return m_current; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] bool canEdit() const;
    [[nodiscard]] QString news() const { return m_news; }
    void setNews(const QString& news);

signals:
    void changed();
    void newsChanged();

private:
    void openWith(Baseline::Source source);
    void tellOfReload();
    void compareAgain();
    void list(Comparison comparison);

    Document& m_document;
    Baseline m_baseline;
    SideBySide m_sides;
    bool m_open = false;
    std::shared_ptr<const ProjectFolder> m_ours;
    Comparison m_comparison;
    int m_current = -1;
    std::pair<Subject, std::string> m_wanted; ///< The file that stays current for as long as it differs.
    QString m_news;
    LatestJob m_job;
};

} // namespace lanesmith
