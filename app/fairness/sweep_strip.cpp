#include "app/fairness/sweep_strip.h"

#include <QPainter>

namespace lanesmith {

SweepStrip::SweepStrip(QQuickItem* parent) : QQuickPaintedItem(parent) {
    m_pace.setSingleShot(true);
    m_pace.setInterval(80);
    connect(&m_pace, &QTimer::timeout, this, &SweepStrip::ask);
    connect(this, &SweepStrip::changed, this, &SweepStrip::askSoon);
    connect(this, &QQuickItem::visibleChanged, this, &SweepStrip::askSoon);
}

void SweepStrip::setCrossing(LiveCrossing* crossing) {
    m_crossing = crossing;
    if (crossing != nullptr) {
        connect(crossing, &LiveCrossing::solved, this, &SweepStrip::askSoon);
    }
    emit changed();
}

void SweepStrip::setField(FieldEditor* field) {
    if (m_field != nullptr) {
        m_field->disconnect(this);
    }
    m_field = field;
    if (field != nullptr) {
        connect(field, &FieldEditor::changed, this, &SweepStrip::askSoon);
    }
    emit changed();
}

std::optional<SweepStrip::Question> SweepStrip::question() const {
    if (m_crossing == nullptr || m_field == nullptr || !isVisible()) {
        return std::nullopt;
    }
    const Document& document = m_crossing->document();
    Preview& preview = m_crossing->preview();
    const Field field = m_field->field();
    const LaneSet& lanes = document.selection().lanes;
    // A warning changes nothing about what can be crossed.
    if (lanes.empty() || field == Field::WarnOn || field == Field::WarnOff || field == Field::PulseWarn) {
        return std::nullopt;
    }

    const Sweep sweep{.lanes = lanes,
                      .part = document.selection().part,
                      .field = field,
                      .range = m_field->sliderRange(),
                      .seed = preview.seed()};
    Question question{sweep, document.chunk(), document.chunkRules()};
    for (const int index : lanes) {
        Part& part = question.chunk.lanes[index].part(sweep.part);
        const FieldSpec* spec = findField(part, field);
        if (spec == nullptr) {
            return std::nullopt;
        }
        question.sweep.grain = std::max(question.sweep.grain, spec->stepWithin(part.effective(*spec).range));
        part.settings[field] = {};
    }
    if (!preview.playhead()->isPlaying()) {
        question.sweep.alsoAt = m_crossing->entry();
    }
    return question;
}

void SweepStrip::askSoon() {
    if (!m_pace.isActive()) {
        m_pace.start();
    }
}

void SweepStrip::ask() {
    const std::optional<Question> next = question();
    if (std::exchange(m_asked, next) == next) {
        return;
    }
    if (!next) {
        m_job.cancel();
        show({});
        return;
    }
    m_job.start(
        [asked = *next](const std::stop_token& stop) {
            return fairnessAlong(asked.sweep, asked.chunk, asked.rules, stop);
        },
        [this](std::vector<Fairness> steps) { show(std::move(steps)); });
}

void SweepStrip::show(std::vector<Fairness> steps) {
    m_steps = std::move(steps);
    update();
}

void SweepStrip::paint(QPainter* painter) {
    constexpr int toothPitch = 3;
    const auto pixels = static_cast<int>(width());
    for (int x = 0; x < pixels && !m_steps.empty(); ++x) {
        const auto bar = [&](double tall, const QColor& colour) {
            painter->fillRect(QRectF(x, (height() - tall) / 2, 1, tall), colour);
        };
        switch (m_steps[x * m_steps.size() / pixels]) {
        case Fairness::Comfortable:
            bar(3, m_comfortable);
            break;
        case Fairness::Tight:
            bar(6, m_tight);
            break;
        case Fairness::Closed:
            bar(x % toothPitch == 0 ? 0 : height(), m_closed);
            break;
        }
    }
}

} // namespace lanesmith
