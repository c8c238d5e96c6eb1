#include "app/cli/lane_text.h"

#include "core/analysis/wording.h"
#include "core/format/diagnostic.h"

namespace lanesmith::cli {

std::string laneText(const Lane& lane) {
    std::string text(nameOf(lane.kind()));
    for (int index = 0; index < lane.layerCount(); ++index) {
        const Layer& layer = lane.layer(index);
        if (index > 0) {
            text += "; with " + layerTitle(lane, index);
        } else if (!lane.thing.empty()) {
            text += " of " + printable(lane.thing);
        }
        for (const FieldSpec& spec : fieldsOf(layer)) {
            if (const auto& [mode, range] = layer.settings[spec.field]; mode != Setting::Mode::Unset) {
                text += ", " + std::string(spec.key) + ' ' + valueText(spec.unit, range.min) +
                        (range.min == range.max ? "" : " to " + valueText(spec.unit, range.max));
            }
        }
    }
    return text;
}

} // namespace lanesmith::cli
