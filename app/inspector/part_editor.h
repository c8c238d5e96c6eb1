#pragma once

#include "app/common/row_model.h"
#include "app/document/document.h"
#include "app/editor/preview.h"

#include <QColor>

namespace lanesmith {

struct LayerRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString iconName MEMBER iconName)
    Q_PROPERTY(QColor ink MEMBER ink)
    Q_PROPERTY(bool current MEMBER current)
    Q_PROPERTY(bool inError MEMBER inError)

public:
    QString label;
    QString iconName;
    QColor ink;
    bool current = false;
    bool inError = false;

    bool operator==(const LayerRow&) const = default;
};

/// The layers of the one selected lane, and all about the selected part of it but its fields.
/// Functions that take text give why not.
class PartEditor : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector has it")
    Q_PROPERTY(bool possible READ isPossible NOTIFY changed)
    /// Whether the lane has anything that a plain one has not. Until then, none of this takes up room.
    Q_PROPERTY(bool inUse READ isInUse NOTIFY changed)
    Q_PROPERTY(bool isLayer READ isLayer NOTIFY changed)
    Q_PROPERTY(bool isObject READ isObject NOTIFY changed)
    Q_PROPERTY(QString thing READ thing NOTIFY changed)
    Q_PROPERTY(bool mayPulse READ mayPulse NOTIFY changed)
    Q_PROPERTY(bool pulses READ pulses NOTIFY changed)
    Q_PROPERTY(bool hasLight READ hasLight NOTIFY changed)
    Q_PROPERTY(bool lightStaysOn READ lightStaysOn NOTIFY changed)
    Q_PROPERTY(bool rollsColumns READ rollsColumns NOTIFY changed)
    Q_PROPERTY(QString among READ among NOTIFY changed)
    /// For a rider: "every object", and then each thing that it could keep to.
    Q_PROPERTY(QStringList mounts READ mounts NOTIFY changed)
    Q_PROPERTY(int mount READ mount NOTIFY changed)
    /// What the selected layer follows, and how it differs from that. Empty if it follows nothing.
    Q_PROPERTY(QString following READ following NOTIFY changed)
    Q_PROPERTY(bool differs READ differs NOTIFY changed)
    Q_PROPERTY(bool mayDefine READ mayDefine NOTIFY changed)

public:
    PartEditor(Document& document, const Preview& preview);

    [[nodiscard]] bool isPossible() const { return m_document.selection().lanes.size() == 1; }
    [[nodiscard]] bool isInUse() const;
    [[nodiscard]] bool isLayer() const { return at().layer > 0; }
    [[nodiscard]] bool isObject() const { return at().object >= 0; }
    Q_INVOKABLE void pick(int layer) { m_document.selectPart({layer}); }
    Q_INVOKABLE void leaveObject() { pick(at().layer); }
    Q_INVOKABLE void removeLayer();

    [[nodiscard]] QString thing() const;
    Q_INVOKABLE QString setThing(const QString& text);
    [[nodiscard]] bool mayPulse() const { return isPossible() && lane().part(at()).preset->mayPulse(); }
    [[nodiscard]] bool pulses() const { return lane().part(at()).pulses; }
    Q_INVOKABLE void setPulses(bool pulses);
    [[nodiscard]] bool hasLight() const { return findField(lane().part(at()), Field::WarnOn) != nullptr; }
    [[nodiscard]] bool lightStaysOn() const { return lane().lightStaysOn; }
    Q_INVOKABLE void setLightStaysOn(bool stays);
    [[nodiscard]] bool rollsColumns() const {
        return lane().part(at()).settings[Field::RolledCount].range.max > 0;
    }
    [[nodiscard]] QString among() const;
    /// Such as "0-2, 6".
    Q_INVOKABLE QString setAmong(const QString& text);
    [[nodiscard]] QStringList mounts() const;
    [[nodiscard]] int mount() const;
    Q_INVOKABLE void setMount(int index);

    [[nodiscard]] QString following() const;
    [[nodiscard]] bool differs() const;
    [[nodiscard]] bool mayDefine() const;
    /// Makes the lane a new lane type, or the selected layer a new thing.
    Q_INVOKABLE QString defineAs(const QString& name);
    /// Changes the definition to be as this is, and with it every lane that follows it.
    Q_INVOKABLE void applyToAll();
    Q_INVOKABLE void revertToType();
    Q_INVOKABLE void detach();

signals:
    void changed();

private:
    /// Open grass, unless one lane is selected.
    [[nodiscard]] const Lane& lane() const;
    [[nodiscard]] PartIndex at() const { return isPossible() ? m_document.selection().part : PartIndex(); }
    [[nodiscard]] const Layer& layer() const { return lane().layer(at().layer); }
    void edit(const QString& label, const std::function<void(Lane&)>& change);
    void define(const QString& label, const std::string& id);
    void list();

    Document& m_document;
    const Preview& m_preview;
};

} // namespace lanesmith
