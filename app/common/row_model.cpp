#include "app/common/row_model.h"

namespace lanesmith {

RowModel::RowModel(const QMetaObject& rowType, QObject* parent)
    : QAbstractListModel(parent), m_rowType(rowType) {}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid) || role < Qt::UserRole) {
        return {};
    }
    return m_rowType.property(role - Qt::UserRole).readOnGadget(m_rows[index.row()].constData());
}

QHash<int, QByteArray> RowModel::roleNames() const {
    QHash<int, QByteArray> names;
    for (int property = 0; property < m_rowType.propertyCount(); ++property) {
        names[Qt::UserRole + property] = m_rowType.property(property).name();
    }
    return names;
}

void RowModel::replace(const QVariantList& rows) {
    const int before = rowCount();
    const auto after = static_cast<int>(rows.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    }
    for (int row = 0; row < std::min(before, after); ++row) {
        if (m_rows[row] != rows[row]) {
            m_rows[row] = rows[row];
            emit dataChanged(index(row), index(row));
        }
    }
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows = rows;
        endInsertRows();
    }
    if (after != before) {
        emit countChanged();
    }
}

} // namespace lanesmith
