#include "app/editor/lane_look.h"

#include "app/document/text.h"

#include <QCoreApplication>

namespace lanesmith {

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
    }};
    const Entry& entry = entries[static_cast<std::size_t>(kind)];
    return {QCoreApplication::translate("LaneKind", entry.label), toQt(nameOf(kind)), entry.ground,
            entry.object};
}

} // namespace lanesmith
