#include "app/editor/lane_look.h"

#include "app/document/text.h"
#include "app/playfield/built_in_theme.h"

#include <QCoreApplication>

namespace lanesmith {

namespace {

QColor inkOfLayer(Role role) {
    return role == Role::Kills ? 0xff6f61 : 0xaab2c2;
}

} // namespace

LaneLook lookOf(LaneKind kind) {
    struct Entry {
        const char* label;
        QRgb ground;
        QRgb object;
    };
    // What bears the player is pale, and what kills is not: that holds where red and green look alike.
    constexpr std::array<Entry, allLaneKinds.size()> entries{{
        {QT_TRANSLATE_NOOP("LaneKind", "Grass"), 0x4f7f3c, 0x93d45e},
        {QT_TRANSLATE_NOOP("LaneKind", "Road"), 0x3d4252, 0xf2634a},
        {QT_TRANSLATE_NOOP("LaneKind", "Police"), 0x3d4252, 0x7fa6ff},
        {QT_TRANSLATE_NOOP("LaneKind", "Rail"), 0x5c5366, 0xc79bf2},
        {QT_TRANSLATE_NOOP("LaneKind", "River"), 0x2a6a9b, 0xf2dfba},
        {QT_TRANSLATE_NOOP("LaneKind", "Pond"), 0x25737f, 0x8ff0d0},
        {QT_TRANSLATE_NOOP("LaneKind", "Belt"), 0x474e63, 0xe3e7f2},
    }};
    const Entry& entry = entries[static_cast<std::size_t>(kind)];
    return {QCoreApplication::translate("LaneKind", entry.label), toQt(nameOf(kind)), entry.ground,
            entry.object};
}

LaneLook lookOf(const Lane& lane, const Catalogue& catalogue, int layer) {
    LaneLook look = lookOf(lane.kind());
    const Layer& shown = lane.layer(layer);
    if (layer > 0) {
        const bool kills = shown.preset->role == Role::Kills;
        look.label = kills ? QCoreApplication::translate("LaneKind", "Hazard")
                           : QCoreApplication::translate("LaneKind", "Barrier");
        look.icon = kills ? "hazard" : "barrier";
        look.object = inkOfLayer(shown.preset->role);
    }
    if (const QString name = toQt(shown.type.empty() ? shown.thing : shown.type); !name.isEmpty()) {
        look.label = capitalised(name);
    }
    if (const BuiltInModel* model = modelOfThing(shown.thing, catalogue)) {
        look.icon = toQt(model->name).replace(' ', '-');
    }
    return look;
}

QColor inkOf(const RolledLane& lane, int layer) {
    return layer == 0 ? lookOf(lane.kind).object : inkOfLayer(lane.layer(layer).role);
}

} // namespace lanesmith
