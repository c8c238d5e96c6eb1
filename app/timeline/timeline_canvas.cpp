#include "app/timeline/timeline_canvas.h"

#include "app/editor/lane_look.h"
#include "core/world/traffic.h"

#include <QPainter>

namespace lanesmith {
namespace {

QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

/// Tells a bar that kills from one that bears, whatever their colours look like.
void markDeadly(QPainter& painter, const QRectF& bar) {
    const double arm = std::min(bar.height() * 0.22, 3.5);
    if (bar.width() >= 2 * arm + 2) {
        const QPointF middle = bar.center();
        painter.setPen(QPen(faded(Qt::black, 0.75F), 1.5));
        painter.drawLine(middle - QPointF(arm, arm), middle + QPointF(arm, arm));
        painter.drawLine(middle - QPointF(arm, -arm), middle + QPointF(arm, -arm));
    }
}

} // namespace

TimelineCanvas::TimelineCanvas(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &TimelineCanvas::changed, this, [this] { update(); });
}

void TimelineCanvas::setTimeline(Timeline* timeline) {
    m_timeline = timeline;
    if (timeline == nullptr) {
        return;
    }
    const auto repaint = [this] { update(); };
    connect(timeline, &Timeline::viewChanged, this, repaint);
    connect(&timeline->preview(), &Preview::columnChanged, this, repaint);
    connect(&timeline->preview(), &Preview::rolled, this, repaint);
    connect(timeline->preview().playhead(), &Playhead::loopChanged, this, repaint);
}

int TimelineCanvas::laneAt(double y) const {
    if (m_timeline == nullptr) {
        return -1;
    }
    const RowSpan rows = m_timeline->preview().terrain().rows();
    const Row row =
        rows.end - 1 - static_cast<Row>(std::floor((y - m_rulerHeight + m_scrollY) / m_trackHeight));
    return rows.contains(row) ? static_cast<int>(row) : -1;
}

QRectF TimelineCanvas::trackOf(Row row) const {
    const auto fromTop = static_cast<double>(m_timeline->preview().terrain().rows().end - 1 - row);
    return {0, m_rulerHeight - m_scrollY + fromTop * m_trackHeight, width(), m_trackHeight};
}

QRectF TimelineCanvas::barOf(TickSpan ticks, const QRectF& track) const {
    // A slow train can be millions of pixels long, which is more than a painter takes.
    constexpr double overhang = 10;
    return {QPointF(std::max(m_timeline->xOf(ticks.begin), -overhang), track.top()),
            QPointF(std::min(m_timeline->xOf(ticks.end), width() + overhang), track.bottom())};
}

void TimelineCanvas::paint(QPainter* painter) {
    if (m_timeline == nullptr) {
        return;
    }
    painter->setFont(m_font);
    paintRuler(*painter);
    const QRectF tracks(0, m_rulerHeight, width(), height() - m_rulerHeight);
    painter->setClipRect(tracks);
    const RowSpan rows = m_timeline->preview().terrain().rows();
    for (Row row = rows.begin; row < rows.end; ++row) {
        if (trackOf(row).intersects(tracks)) {
            paintTrack(*painter, row);
        }
    }
}

void TimelineCanvas::paintRuler(QPainter& painter) const {
    const TickSpan visible = m_timeline->visible();
    const Tick step = m_timeline->rulerStep();
    if (const TickSpan loop = m_timeline->preview().playhead()->loop(); loop.overlaps(visible)) {
        painter.fillRect(barOf(loop, {0, 0, width(), m_rulerHeight}), faded(m_accent, 0.22F));
    }
    painter.setPen(m_text);
    for (Tick tick = visible.begin - floorMod(visible.begin, step); tick < visible.end;
         tick += m_timeline->gridStep()) {
        const double x = std::round(m_timeline->xOf(tick));
        if (floorMod(tick, step) == Tick(0)) {
            painter.fillRect(QRectF(x, m_rulerHeight / 3, 1, height()), m_line);
            painter.drawText(QPointF(x + 4, m_rulerHeight - 8), tr("%1 s").arg(inSeconds(tick), 0, 'g', 13));
        } else {
            painter.fillRect(QRectF(x, m_rulerHeight - 4, 1, 4), m_line);
        }
    }
    painter.fillRect(QRectF(0, m_rulerHeight - 1, width(), 1), m_line);
}

void TimelineCanvas::paintTrack(QPainter& painter, Row row) const {
    const Preview& preview = m_timeline->preview();
    const Document& document = m_timeline->document();
    const RolledLane& lane = preview.terrain()[row];
    const LaneLook look = lookOf(lane.kind);
    const QRectF track = trackOf(row).adjusted(0, 0, 0, -1);
    const QRectF bars = track.adjusted(0, track.height() * 0.16, 0, -track.height() * 0.16);
    const TickSpan visible = m_timeline->visible();

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(track, faded(look.ground, 0.3F));
    if (document.selection().lanes.contains(static_cast<int>(row))) {
        painter.fillRect(track, faded(m_accent, 0.16F));
    }
    if (lane.blocked.contains(preview.column())) {
        painter.fillRect(bars, QBrush(faded(look.object, 0.6F), Qt::DiagCrossPattern));
    } else if (lane.pads.contains(preview.column())) {
        painter.fillRect(bars, faded(look.object, 0.45F));
    }
    forEachWarning(lane, visible, [&](TickSpan spell) {
        const QRectF bar = barOf(spell, bars);
        painter.fillRect(bar, faded(m_warning, 0.15F));
        painter.setPen(m_warning);
        painter.setBrush(QBrush(m_warning, Qt::BDiagPattern));
        painter.drawRect(bar.adjusted(0, 0, -1, -1));
    });

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(look.object);
    const double radius = hasVehicles(lane.kind) ? 1 : bars.height() / 2;
    double paintedTo = -width();
    for (const Bar& passing : barsOf(preview, row, visible)) {
        if (const QRectF bar = barOf(passing.ticks, bars); std::abs(bar.right() - paintedTo) >= 1) {
            painter.setPen(Qt::NoPen);
            painter.drawRoundedRect(bar, radius, radius);
            if (hasVehicles(lane.kind)) {
                markDeadly(painter, bar);
            }
            paintedTo = bar.right();
        }
    }

    painter.setPen(QPen(Qt::black, 0.8));
    for (const Grip& grip : m_timeline->gripsOn(static_cast<int>(row))) {
        const double x = m_timeline->xOf(grip.at);
        const double rounding = grip.kind == Grip::Kind::Gap ? 0 : 2.5;
        painter.setBrush(grip.kind == Grip::Kind::Gap ? m_accent : Qt::white);
        painter.drawRoundedRect(QRectF(x - 2.5, track.top() + 0.5, 5, track.height() - 1), rounding,
                                rounding);
    }
}

} // namespace lanesmith
