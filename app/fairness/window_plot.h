#pragma once

#include "app/fairness/live_windows.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace lanesmith {

/// Paints the window at each entry, with the loop across and a row for each column. As on a slider,
/// comfortable is a thin line, tight a thick one, and closed a comb. Where cells share a pixel, the worst
/// shows.
class WindowPlot : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::LiveWindows* windows READ windows WRITE setWindows NOTIFY changed REQUIRED)
    Q_PROPERTY(QColor comfortableColour MEMBER m_comfortable NOTIFY changed)
    Q_PROPERTY(QColor tightColour MEMBER m_tight NOTIFY changed)
    Q_PROPERTY(QColor closedColour MEMBER m_closed NOTIFY changed)
    /// How far across the playhead is, from 0 to 1, or -1 if it is beyond the plot.
    Q_PROPERTY(double playheadShare READ playheadShare NOTIFY marksMoved)
    /// -1 if the watched column cannot be entered.
    Q_PROPERTY(int watchedRow READ watchedRow NOTIFY marksMoved)
    /// The place that `pointedText` tells of.
    Q_PROPERTY(QPointF pointer MEMBER m_pointer NOTIFY pointed)
    Q_PROPERTY(QString pointedText READ pointedText NOTIFY pointedTextChanged)

public:
    explicit WindowPlot(QQuickItem* parent = nullptr);

    [[nodiscard]] LiveWindows* windows() const { return m_windows; }
    void setWindows(LiveWindows* windows);
    [[nodiscard]] double playheadShare() const;
    [[nodiscard]] int watchedRow() const;
    [[nodiscard]] QString pointedText() const;
    /// To the tightest entry of the cell that is painted there.
    Q_INVOKABLE void goTo(QPointF point);
    void paint(QPainter* painter) override;

signals:
    void changed();
    void marksMoved();
    void pointed();
    void pointedTextChanged();

private:
    struct Spot {
        const LiveWindows::Chart* chart = nullptr;
        int cell = 0;
    };

    [[nodiscard]] bool isBlank() const;
    /// Bands of pixels, each for one column, or for several if there is no room.
    [[nodiscard]] int bandCount() const;
    [[nodiscard]] Spot spotIn(int band, int x) const;
    [[nodiscard]] Spot spotAt(QPointF point) const;
    void paintBand(QPainter& painter, int band) const;

    QPointer<LiveWindows> m_windows;
    QColor m_comfortable;
    QColor m_tight;
    QColor m_closed;
    QPointF m_pointer;
};

} // namespace lanesmith
