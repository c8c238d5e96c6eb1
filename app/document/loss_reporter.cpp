#include "app/document/loss_reporter.h"

#include "app/document/text.h"
#include "core/format/versions.h"

#include <QLocale>

namespace lanesmith {
namespace {

/// The names of those that the edit has removed. If it has also added any, it has renamed them.
template <typename T>
QStringList deletedOf(const Patch::Entries<T>& undoing, const std::map<std::string, T>& now) {
    QStringList names;
    for (const auto& [id, before] : undoing) {
        if (!before) {
            return {};
        }
        if (!now.contains(id)) {
            names << toQt(before->name.empty() ? id : before->name);
        }
    }
    return names;
}

} // namespace

QString textOf(const Losses& losses) {
    QStringList parts;
    const auto count = [&](int number, const QString& one, const QString& several) {
        if (number > 0) {
            parts << (number == 1 ? one : several.arg(number));
        }
    };
    using Words = LossReporter;
    count(losses.trees, Words::tr("1 tree"), Words::tr("%1 trees"));
    count(losses.rocks, Words::tr("1 rock"), Words::tr("%1 rocks"));
    count(losses.pads, Words::tr("1 lily pad"), Words::tr("%1 lily pads"));
    count(losses.spawnPoints, Words::tr("1 spawn point"), Words::tr("%1 spawn points"));
    count(losses.propSlots, Words::tr("1 prop slot"), Words::tr("%1 prop slots"));
    count(losses.placedObjects, Words::tr("1 object placed by hand"), Words::tr("%1 objects placed by hand"));
    count(losses.layers, Words::tr("1 layer"), Words::tr("%1 layers"));
    count(losses.standingThings, Words::tr("1 object of a layer"), Words::tr("%1 objects of layers"));
    count(losses.pulses, Words::tr("1 pulse"), Words::tr("%1 pulses"));
    for (const std::string& name : losses.names) {
        parts << Words::tr("the name “%1”").arg(toQt(name));
    }
    for (const Field field : losses.settings) {
        parts << Words::tr("the %1 setting").arg(toQt(generalSpec(field).key).replace('_', ' '));
    }
    for (const std::string& key : losses.unknownKeys) {
        parts << Words::tr("the key “%1”").arg(toQt(key));
    }
    return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(parts);
}

LossReporter::LossReporter(const Document& document, Notices& notices)
    : m_document(document), m_notices(notices) {
    connect(&document, &Document::edited, this, &LossReporter::report);
    // Its Undo would by then take back something else.
    connect(&document, &Document::projectChanged, this, [this] { m_notices.setLoss({}); });
    connect(&document, &Document::opened, this, [this] { m_notices.setLoss({}); });
}

void LossReporter::report(const Patch& undoing) const {
    const Project& project = m_document.project();
    const QStringList deleted = deletedOf(undoing.chunks, project.chunks) +
                                deletedOf(undoing.scenarios, project.scenarios) +
                                deletedOf(undoing.themes, project.themes);
    if (!deleted.isEmpty()) {
        m_notices.setLoss(deleted.size() == 1 ? tr("Deleted “%1”.").arg(deleted.first())
                                              : tr("Deleted %1 chunks.").arg(deleted.size()));
        return;
    }
    const auto edited = undoing.chunks.find(m_document.selection().chunk);
    if (edited != undoing.chunks.end() && edited->second) {
        if (const QString lost = textOf(sideEffectsOf(*edited->second, m_document.chunk()));
            !lost.isEmpty()) {
            m_notices.setLoss(tr("That removed %1.").arg(lost));
        } else if (formatOf(*edited->second) == 1 &&
                   withOldKeysSetAside(m_document.chunk()) != m_document.chunk()) {
            m_notices.setLoss(tr("That takes format 2, in which keys such as “pulse” have a meaning. This "
                                 "chunk’s own will be saved with “%1” before them.")
                                  .arg(toQt(setAsidePrefix)));
        }
    }
}

} // namespace lanesmith
