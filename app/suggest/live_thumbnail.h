#pragma once

#include "app/suggest/contact_sheet.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace lanesmith {

/// One suggestion from above, at the sheet's playhead.
class LiveThumbnail : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::ContactSheet* sheet READ sheet WRITE setSheet NOTIFY changed REQUIRED)
    Q_PROPERTY(int row MEMBER m_row NOTIFY changed REQUIRED)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    [[nodiscard]] ContactSheet* sheet() const { return m_sheet; }
    void setSheet(ContactSheet* sheet);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<ContactSheet> m_sheet;
    int m_row = -1;
};

} // namespace lanesmith
