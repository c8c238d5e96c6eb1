#pragma once

#include <QAbstractListModel>
#include <QMetaProperty>
#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// A list whose rows are gadgets, with a role for each of their properties. Replacing the rows reports only
/// what differs, so a delegate lives on, with its mouse grab and its focus, while its row is edited.
/// Derive from it by its whole name, or the qmllint of Qt 6.4 does not find it.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    explicit RowModel(const QMetaObject& rowType, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

protected:
    template <typename Row>
    void setRows(const std::vector<Row>& rows) {
        QVariantList variants;
        variants.reserve(static_cast<qsizetype>(rows.size()));
        for (const Row& row : rows) {
            variants << QVariant::fromValue(row);
        }
        replace(variants);
    }

    template <typename Row>
    [[nodiscard]] Row rowAt(int index) const {
        return m_rows.value(index).value<Row>();
    }

    /// The first, or -1.
    template <typename Row, typename Value>
    [[nodiscard]] int rowWith(Value Row::* member, const Value& value) const {
        for (int index = 0; index < rowCount(); ++index) {
            if (rowAt<Row>(index).*member == value) {
                return index;
            }
        }
        return -1;
    }

private:
    void replace(const QVariantList& rows);

    const QMetaObject& m_rowType;
    QVariantList m_rows;
};

} // namespace lanesmith
