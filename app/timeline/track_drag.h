#pragma once

#include "app/timeline/timeline.h"

namespace lanesmith {

/// What the pointer does to tracks: it shifts them, pulls their grips, and places the objects of a pattern.
class TrackDrag : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has it")
    /// To the ruler's marks and to the bars of other lanes. Alt does the opposite for a moment.
    Q_PROPERTY(bool snaps MEMBER m_snaps NOTIFY changed)
    /// The value under the hand, or else what dragging there would do.
    Q_PROPERTY(QString readout MEMBER m_readout NOTIFY changed)
    Q_PROPERTY(int cursor READ cursor NOTIFY changed)
    /// Where the drag has snapped to, or -1.
    Q_PROPERTY(double snapX MEMBER m_snapX NOTIFY changed)

public:
    TrackDrag(Document& document, const Timeline& timeline);

    [[nodiscard]] int cursor() const;

    /// Finds what is under the pointer, for the next drag to move.
    Q_INVOKABLE void aim(int lane, int strip, double x);
    /// Selects the part that was aimed at, once its lane is selected alone.
    Q_INVOKABLE void selectPart();
    /// Within a gesture: the hand is now this far from where it was aimed.
    Q_INVOKABLE void dragBy(double pixels, int modifiers);
    /// On a pattern, removes the object there, or adds one.
    Q_INVOKABLE void toggleObject(int lane, int strip, double x);

signals:
    void changed();

private:
    struct Target {
        int lane = 0;
        Strip strip;
        bool isTimed = false; ///< Otherwise there is nothing to drag.
        Tick edge;            ///< What snaps.
        std::optional<Grip> grip;
        std::optional<Bar> object; ///< Of a pattern.
    };

    [[nodiscard]] std::optional<Target> targetAt(int lane, int strip, double x) const;
    [[nodiscard]] Field pulledField() const;
    [[nodiscard]] QString hint() const;
    [[nodiscard]] Tick snapped(Tick edge);
    [[nodiscard]] Lane pulled(Lane lane, Tick delay) const;
    [[nodiscard]] QString valueUnderHand() const;

    Document& m_document;
    const Timeline& m_timeline;
    std::optional<Target> m_target;
    bool m_snaps = false;
    QString m_readout;
    double m_snapX = -1;
};

} // namespace lanesmith
