#include "app/inspector/part_editor.h"

#include "app/document/text.h"
#include "app/editor/lane_look.h"
#include "core/edit/catalogue_edits.h"
#include "core/edit/following.h"
#include "core/edit/layer_edits.h"
#include "core/edit/project_edits.h"

#include <QRegularExpression>

namespace lanesmith {
namespace {

QString refusalOfName(const std::string& name) {
    return name.size() > limits::maxNameBytes
               ? PartEditor::tr("A name has at most %1 bytes.").arg(limits::maxNameBytes)
               : QString();
}

} // namespace

PartEditor::PartEditor(Document& document, const Preview& preview)
    : RowModel(LayerRow::staticMetaObject), m_document(document), m_preview(preview) {
    connect(&preview, &Preview::rolled, this, &PartEditor::list);
}

const Lane& PartEditor::lane() const {
    static const Lane grass;
    return isPossible() ? m_document.chunk().lanes[*m_document.selection().lanes.begin()] : grass;
}

bool PartEditor::isInUse() const {
    return isObject() || !lane().layers.empty() || lane().pulses || !lane().thing.empty() ||
           !lane().type.empty();
}

void PartEditor::edit(const QString& label, const std::function<void(Lane&)>& change) {
    m_document.finishTyping();
    if (isPossible()) {
        m_document.editSelectedLanes(label, [&](Lane edited, int) {
            change(edited);
            return edited;
        });
    }
}

void PartEditor::removeLayer() {
    if (isLayer()) {
        edit(tr("Remove Layer"), [&](Lane& edited) { edited = withoutLayer(std::move(edited), at().layer); });
    }
}

QString PartEditor::thing() const {
    return toQt(lane().part(at()).thing);
}

QString PartEditor::setThing(const QString& text) {
    const std::string name = text.simplified().toStdString();
    if (refusalOfName(name).isEmpty()) {
        edit(tr("Name Objects"), [&](Lane& edited) { edited = withThing(std::move(edited), at(), name); });
    }
    return refusalOfName(name);
}

void PartEditor::setPulses(bool pulses) {
    edit(pulses ? tr("Add Pulse") : tr("Remove Pulse"),
         [&](Lane& edited) { edited = withPulse(std::move(edited), at(), pulses); });
}

void PartEditor::setLightStaysOn(bool stays) {
    edit(tr("Change Light"), [&](Lane& edited) { edited.lightStaysOn = stays; });
}

QString PartEditor::among() const {
    const Columns columns = layer().among;
    QStringList runs;
    columns.forEach([&](int column) {
        if (!columns.contains(column - 1)) {
            runs << QString::number(column);
        } else if (!columns.contains(column + 1)) {
            runs.back() += '-' + QString::number(column);
        }
    });
    return runs.join(", ");
}

QString PartEditor::setAmong(const QString& text) {
    static const QRegularExpression run(R"(^\s*(\d{1,3})(?:\s*[-–]\s*(\d{1,3}))?\s*$)");
    const int width = m_document.chunk().width();
    Columns columns;
    for (const QString& part : text.trimmed().split(',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = run.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.lastCapturedIndex()).toInt();
        if (!match.hasMatch() || first > last || last >= width) {
            return tr("Type columns from 0 to %1, such as “0-2, 6”.").arg(width - 1);
        }
        columns = columns | (Columns::upTo(last + 1) - Columns::upTo(first));
    }
    edit(tr("Set Rolled Columns"), [&](Lane& edited) { edited.layer(at().layer).among = columns; });
    return {};
}

QStringList PartEditor::mounts() const {
    if (layer().preset->motion != Motion::Rides) {
        return {};
    }
    QStringList names{toQt(layer().mount)};
    lane().forEachPart(
        [&](PartIndex part) { names << (part.layer == 0 ? toQt(lane().part(part).thing) : QString()); });
    names.removeAll(QString());
    names.removeDuplicates();
    names.sort();
    return QStringList{tr("Every object")} + names;
}

int PartEditor::mount() const {
    return layer().mount.empty() ? 0 : static_cast<int>(mounts().indexOf(toQt(layer().mount), 1));
}

void PartEditor::setMount(int index) {
    const std::string name = index == 0 ? "" : mounts().value(index).toStdString();
    edit(tr("Change What It Rides"), [&](Lane& edited) { edited.layer(at().layer).mount = name; });
}

QString PartEditor::following() const {
    const std::string& id = layer().type;
    if (id.empty() || layer().inherited.empty()) {
        return id.empty() ? QString() : tr("The project has no definition of “%1”.").arg(toQt(id));
    }
    const int lanes = (isLayer() ? lanesWithThing : lanesOfType)(m_document.project(), id);
    QString text = (isLayer() ? tr("Follows the thing “%1”, on %2.") : tr("Follows the type “%1”, like %2."))
                       .arg(toQt(id), isLayer()    ? (lanes == 1 ? tr("1 lane") : tr("%1 lanes").arg(lanes))
                                      : lanes == 1 ? tr("no other lane")
                                      : lanes == 2 ? tr("1 other lane")
                                                   : tr("%1 other lanes").arg(lanes - 1));
    if (differs()) {
        QStringList keys;
        std::ranges::transform(changedKeysOf(lane(), at().layer), std::back_inserter(keys), toQt);
        text += ' ' + tr("It has its own %1.").arg(keys.join(", ").replace('_', ' '));
    }
    return text;
}

bool PartEditor::differs() const {
    return !changedKeysOf(lane(), at().layer).empty();
}

bool PartEditor::mayDefine() const {
    const Catalogue& catalogue = m_document.catalogue();
    return isPossible() && m_document.hasSettingsFile() &&
           (isLayer() ? catalogue.things.size() : catalogue.laneTypes.size()) < limits::maxDefinitions;
}

QString PartEditor::defineAs(const QString& name) {
    const std::string id = name.simplified().toStdString();
    const Catalogue& catalogue = m_document.catalogue();
    const Thing* thing = findById(catalogue.things, id);
    if (id.empty() ||
        (isLayer() ? thing != nullptr && thing->layer : findById(catalogue.laneTypes, id) != nullptr)) {
        return tr("It needs a name that no other has.");
    }
    if (refusalOfName(id).isEmpty()) {
        define(isLayer() ? tr("Define Thing") : tr("Define Lane Type"), id);
    }
    return refusalOfName(id);
}

void PartEditor::applyToAll() {
    define(tr("Change “%1”").arg(toQt(layer().type)), std::string(layer().type));
}

void PartEditor::define(const QString& label, const std::string& id) {
    m_document.finishTyping();
    ProjectSettings settings = m_document.project().settings;
    Chunk chunk = m_document.chunk();
    Lane& edited = chunk.lanes[*m_document.selection().lanes.begin()];
    edited = lanesmith::define(settings.catalogue, id, edited, at().layer);
    Patch patch = putChunk(m_document.selection().chunk, std::move(chunk));
    patch.settings = std::move(settings);
    m_document.apply(label, std::move(patch));
}

void PartEditor::revertToType() {
    edit(tr("Revert to “%1”").arg(toQt(layer().type)),
         [&](Lane& edited) { edited = reverted(std::move(edited), at().layer, m_document.catalogue()); });
}

void PartEditor::detach() {
    edit(tr("Detach"), [&](Lane& edited) { edited.layer(at().layer) = detached(edited.layer(at().layer)); });
}

void PartEditor::list() {
    const Fault* fault =
        isPossible() ? m_preview.faultOfLane(*m_document.selection().lanes.begin()) : nullptr;
    std::vector<LayerRow> rows;
    for (int index = 0; index < lane().layerCount(); ++index) {
        const LaneLook look = lookOf(lane(), m_document.catalogue(), index);
        rows.push_back({look.label, look.icon, look.object, index == at().layer,
                        fault != nullptr && fault->part.layer == index});
    }
    setRows(rows);
    emit changed();
}

} // namespace lanesmith
