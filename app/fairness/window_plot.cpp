#include "app/fairness/window_plot.h"

#include <QPainter>

namespace lanesmith {

WindowPlot::WindowPlot(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &WindowPlot::changed, this, [this] { update(); });
    connect(this, &WindowPlot::changed, this, &WindowPlot::marksMoved);
    connect(this, &WindowPlot::changed, this, &WindowPlot::pointedTextChanged);
    connect(this, &WindowPlot::pointed, this, &WindowPlot::pointedTextChanged);
}

void WindowPlot::setWindows(LiveWindows* windows) {
    m_windows = windows;
    if (windows != nullptr) {
        connect(windows, &LiveWindows::changed, this, &WindowPlot::changed);
        connect(&windows->preview(), &Preview::columnChanged, this, &WindowPlot::marksMoved);
        connect(windows->preview().playhead(), &Playhead::moved, this, &WindowPlot::marksMoved);
    }
    emit changed();
}

double WindowPlot::playheadShare() const {
    const std::optional<Tick> tick = m_windows ? m_windows->playheadInLoop() : std::nullopt;
    return tick ? static_cast<double>(tick->count()) / static_cast<double>(worldLoop.count()) : -1;
}

int WindowPlot::watchedRow() const {
    if (m_windows == nullptr || m_windows->rowCount() == 0) {
        return -1;
    }
    const int row = m_windows->preview().column() - m_windows->charts().front().column;
    return row >= 0 && row < m_windows->rowCount() ? row : -1;
}

bool WindowPlot::isBlank() const {
    return m_windows == nullptr || width() < 1 || bandCount() == 0;
}

int WindowPlot::bandCount() const {
    // Any thinner, and the three patterns would look alike.
    constexpr int leastPitch = 4;
    return std::min(m_windows->rowCount(), static_cast<int>(height()) / leastPitch);
}

WindowPlot::Spot WindowPlot::spotIn(int band, int x) const {
    const auto pixels = static_cast<int>(width());
    const auto cellsOf = [&](int from, int to) {
        return Span<int>{
            std::max(from, 0) * WindowMap::cellCount / pixels,
            static_cast<int>(ceilDiv(std::int64_t{std::min(to, pixels)} * WindowMap::cellCount, pixels))};
    };
    const Span<int> own = cellsOf(x, x + 1);
    // Trouble spreads by a pixel each way, so that one second of it can be seen and hit.
    const Span<int> near = cellsOf(x - 1, x + 2);
    const int rows = m_windows->rowCount();
    Spot spot{&m_windows->charts()[band * rows / bandCount()], own.begin};
    for (int row = band * rows / bandCount(); row < (band + 1) * rows / bandCount(); ++row) {
        const LiveWindows::Chart& chart = m_windows->charts()[row];
        for (int cell = near.begin; cell < near.end && chart.version > 0; ++cell) {
            const Tick slack = chart.slackIn(cell);
            const Tick least = spot.chart->version > 0 ? spot.chart->slackIn(spot.cell) : eternity;
            if (own.contains(cell) ? slack < least
                                   : m_windows->fairnessOf(slack) < m_windows->fairnessOf(least)) {
                spot = {&chart, cell};
            }
        }
    }
    return spot;
}

WindowPlot::Spot WindowPlot::spotAt(QPointF point) const {
    return spotIn(std::clamp(static_cast<int>(point.y() * bandCount() / height()), 0, bandCount() - 1),
                  std::clamp(static_cast<int>(point.x()), 0, static_cast<int>(width()) - 1));
}

QString WindowPlot::pointedText() const {
    if (isBlank()) {
        return {};
    }
    const Spot spot = spotAt(m_pointer);
    return m_windows->textOf(*spot.chart, spot.cell);
}

void WindowPlot::goTo(QPointF point) {
    if (!isBlank()) {
        const Spot spot = spotAt(point);
        m_windows->goToTightestIn(spot.chart->column, spot.cell);
    }
}

void WindowPlot::paint(QPainter* painter) {
    for (int band = 0; !isBlank() && band < bandCount(); ++band) {
        paintBand(*painter, band);
    }
}

void WindowPlot::paintBand(QPainter& painter, int band) const {
    constexpr int toothPitch = 3;
    const int top = band * static_cast<int>(height()) / bandCount();
    const int pitch = (band + 1) * static_cast<int>(height()) / bandCount() - top;
    int closedFor = 0;
    for (int x = 0; x < static_cast<int>(width()); ++x) {
        const auto [chart, cell] = spotIn(band, x);
        if (chart->version == 0) {
            continue;
        }
        const auto bar = [&, stale = m_windows->isStale(*chart)](int tall, QColor colour, float strength) {
            colour.setAlphaF(stale ? 0.4F * strength : strength);
            painter.fillRect(x, top + (pitch - tall) / 2, 1, tall, colour);
        };
        const Tick slack = chart->slackIn(cell);
        const Fairness fairness = m_windows->fairnessOf(slack);
        closedFor = fairness == Fairness::Closed ? closedFor + 1 : 0;
        switch (fairness) {
        case Fairness::Comfortable:
            // The wider, the brighter.
            bar(1, m_comfortable, 0.55F + 0.45F * static_cast<float>(slack.count()) / maxSlack.count());
            break;
        case Fairness::Tight:
            bar(3, m_tight, 1);
            break;
        case Fairness::Closed:
            // A comb begins with a tooth, however short it is.
            bar(closedFor % toothPitch == 0 ? 0 : pitch, m_closed, 1);
            break;
        }
    }
}

} // namespace lanesmith
