#pragma once

#include "app/editor/preview.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace lanesmith {

/// One chunk of the previewed run from above, with the roll and the rules that it has there.
class CopyThumbnail : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::Preview* preview READ preview WRITE setPreview NOTIFY changed REQUIRED)
    /// Its place in the run, from 0.
    Q_PROPERTY(int copy MEMBER m_copy NOTIFY changed REQUIRED)

public:
    explicit CopyThumbnail(QQuickItem* parent = nullptr);

    [[nodiscard]] Preview* preview() const { return m_preview; }
    void setPreview(Preview* preview);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<Preview> m_preview;
    int m_copy = 0;
};

} // namespace lanesmith
