#pragma once

#include "app/document/document.h"

#include <QVariantList>

namespace lanesmith {

/// The lane types and things on offer: the project's own, and the ready ones that it has yet to take.
/// Each entry of a list has an `id`, a `label`, an `icon` and an `ink`.
class LanePalette : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has it")
    /// These can each be added as a lane. A thing comes on grass.
    Q_PROPERTY(QVariantList own MEMBER m_own NOTIFY changed)
    Q_PROPERTY(QVariantList ready MEMBER m_ready NOTIFY changed)
    /// The things, and then the plain layers, that can go on the one selected lane.
    Q_PROPERTY(QVariantList layers MEMBER m_layers NOTIFY layersChanged)

public:
    explicit LanePalette(Document& document);

    Q_INVOKABLE void addLane(const QVariantMap& entry);
    /// It selects the new layer, so that a click on a tile puts one there.
    Q_INVOKABLE void addLayer(const QVariantMap& entry);

signals:
    void changed();
    void layersChanged();

private:
    /// The project's definitions, with the ready one of that id if they lack it.
    [[nodiscard]] Catalogue catalogueWith(const QVariantMap& entry) const;
    void commit(const QString& label, Catalogue catalogue, Chunk chunk, int lane, int layer);
    void list();
    void listLayers();

    Document& m_document;
    QVariantList m_own;
    QVariantList m_ready;
    QVariantList m_layers;
};

} // namespace lanesmith
