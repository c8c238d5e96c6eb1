#include "app/timeline/timeline_canvas.h"

#include "app/editor/lane_look.h"
#include "core/world/place.h"
#include "core/world/traffic.h"

#include <QPainter>

#include <ranges>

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
    // Of the rows whose tracks begin at or above `y`, the nearest.
    const auto all = std::views::iota(static_cast<int>(rows.begin), static_cast<int>(rows.end));
    const auto found = std::ranges::partition_point(all, [&](int row) { return trackOf(row).top() > y; });
    return found != all.end() && y < trackOf(*found - 1).top() ? *found : -1;
}

int TimelineCanvas::stripAt(double y) const {
    const int lane = laneAt(y);
    return lane < 0 ? 0 : std::max(0, qFloor((y - trackOf(lane).bottom()) / m_stripHeight) + 1);
}

QRectF TimelineCanvas::trackOf(Row row, int strip) const {
    const TrackList& tracks = *m_timeline->tracks();
    const int index = tracks.indexOf(row);
    const double top =
        m_rulerHeight - m_scrollY + index * m_trackHeight + tracks.extraStripsBefore(index) * m_stripHeight;
    return strip == 0 ? QRectF(0, top, width(), m_trackHeight)
                      : QRectF(0, top + m_trackHeight + (strip - 1) * m_stripHeight, width(), m_stripHeight);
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
        for (int strip = 0; strip < std::ssize(m_timeline->stripsOn(row)); ++strip) {
            if (trackOf(row, strip).intersects(tracks)) {
                paintStrip(*painter, row, strip);
            }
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

void TimelineCanvas::paintStrip(QPainter& painter, Row row, int index) const {
    const RolledLane& lane = m_timeline->preview().terrain()[row];
    const Selection& selection = m_timeline->document().selection();
    const std::vector<Strip>& strips = m_timeline->stripsOn(row);
    const Strip& strip = strips[index];
    const QRectF track = trackOf(row, index).adjusted(0, 0, 0, &strip == &strips.back() ? -1 : 0);
    const QRectF bars = track.adjusted(0, track.height() * 0.16, 0, -track.height() * 0.16);

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(track, faded(lookOf(lane.kind).ground, 0.3F));
    if (selection.lanes.contains(static_cast<int>(row))) {
        painter.fillRect(track, faded(m_accent, selection.part.layer == strip.part.layer ? 0.16F : 0.07F));
    }
    if (!strip.showsPulse) {
        paintStill(painter, lane, strip.part.layer, bars);
    }
    if (index == 0) {
        paintNotice(painter, lane.light, bars);
    }
    paintBars(painter, row, strip, bars);
    if (strip.showsPulse) {
        paintNotice(painter, pulseOn(strip, lane).dangerAs(lane.layer(strip.part.layer).role).notice(), bars);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 0.8));
    for (const Grip& grip : m_timeline->gripsOn(static_cast<int>(row), strip)) {
        const bool setsPeriod = grip.field == Field::Gap || grip.field == Field::PulsePeriod;
        const double rounding = setsPeriod ? 0 : 2.5;
        painter.setBrush(setsPeriod ? m_accent : Qt::white);
        painter.drawRoundedRect(
            QRectF(m_timeline->xOf(grip.at) - 2.5, track.top() + 0.5, 5, track.height() - 1), rounding,
            rounding);
    }
}

/// What is always in the watched column: a tree, a pad, or a belt with the edges of its tiles.
void TimelineCanvas::paintStill(QPainter& painter, const RolledLane& lane, int layer,
                                const QRectF& bars) const {
    const int column = m_timeline->preview().column();
    const QColor ink = inkOf(lane, layer);
    if (layer == 0 && lane.ground == Ground::Belt) {
        painter.fillRect(bars, faded(ink, 0.25F));
        const TickSpan visible = m_timeline->visible();
        const Glide watched{columnCentre(column), -lane.drift};
        if (static_cast<double>(lane.own.period.count()) >= 4 * m_timeline->ticksPerPixel()) {
            forEachSeat(lane, watched.sweep(visible), [&](const Seat& tile) {
                painter.fillRect(QRectF(m_timeline->xOf(watched.ticksWithin(tile.extent).begin), bars.top(),
                                        1, bars.height()),
                                 faded(ink, 0.6F));
            });
        }
    } else if (lane.layer(layer).columns.contains(column)) {
        painter.fillRect(bars, lane.layer(layer).role == Role::Bears
                                   ? QBrush(faded(ink, 0.45F))
                                   : QBrush(faded(ink, 0.6F), Qt::DiagCrossPattern));
    }
}

void TimelineCanvas::paintBars(QPainter& painter, Row row, const Strip& strip, const QRectF& bars) const {
    const Preview& preview = m_timeline->preview();
    const RolledLayer& layer = preview.terrain()[row].layer(strip.part.layer);
    // A pulse is faint unless it is of something that stands in the watched column.
    const bool faint = strip.showsPulse && !layer.columns.contains(preview.column());
    const QColor ink = faded(inkOf(preview.terrain()[row], strip.part.layer), faint ? 0.45F : 1);
    const double radius = layer.role == Role::Bears && !strip.showsPulse ? bars.height() / 2 : 1;
    double paintedTo = -width();
    const auto paintSolid = [&](TickSpan ticks) {
        if (const QRectF bar = barOf(ticks, bars); std::abs(bar.right() - paintedTo) >= 1) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(ink);
            painter.drawRoundedRect(bar, radius, radius);
            if (layer.role == Role::Kills && !faint) {
                markDeadly(painter, bar);
            } else if (layer.role == Role::Blocks) {
                painter.fillRect(bar, QBrush(faded(Qt::black, 0.5F), Qt::DiagCrossPattern));
            }
            paintedTo = bar.right();
        }
    };
    painter.setRenderHint(QPainter::Antialiasing);
    const TickSpan visible = m_timeline->visible();
    for (const Bar& bar : barsOf(preview, row, strip, visible)) {
        if (!bar.shape.pulse.isSteady()) {
            // An outline is an object that is there, and off.
            painter.setPen(QPen(faded(ink, 0.6F), 1));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(barOf(bar.ticks, bars).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        }
        bar.shape.pulse.forEachSpell(shared(bar.ticks, visible),
                                     [&](TickSpan on) { paintSolid(shared(bar.ticks, on)); });
    }
}

void TimelineCanvas::paintNotice(QPainter& painter, const Pulse& notice, const QRectF& bars) const {
    if (static_cast<double>(notice.period.count()) < 4 * m_timeline->ticksPerPixel()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    notice.forEachSpell(m_timeline->visible(), [&](TickSpan spell) {
        const QRectF bar = barOf(spell, bars);
        // It may lie over a pale bar.
        painter.fillRect(bar, m_warning.darker(400));
        painter.setPen(m_warning);
        painter.setBrush(QBrush(m_warning, Qt::BDiagPattern));
        painter.drawRect(bar.adjusted(0, 0, -1, -1));
    });
}

} // namespace lanesmith
