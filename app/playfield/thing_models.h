#pragma once

#include "app/playfield/posed_object.h"
#include "core/model/catalogue.h"

namespace lanesmith {

/// One of the built-in models that a thing can have.
struct ThingModel {
    std::string_view name;
    QRgb paint;
    void (*sketch)(Sketch&, const PosedObject&);
    bool showsWhileOff = false; ///< Otherwise a plain shade marks where it is.
};

[[nodiscard]] std::span<const ThingModel> thingModels();

/// How a project has things of one name look. Each is left out where it is that of the object's kind.
struct ThingLook {
    const ThingModel* model = nullptr;
    std::optional<QRgb> paint;
};

[[nodiscard]] ThingLook lookOfThing(std::string_view name, const Catalogue& catalogue);

// What a layer's objects look like without a model.
void sketchHazard(Sketch& sketch, const PosedObject& body);
void sketchBarrier(Sketch& sketch, const PosedObject& body);

} // namespace lanesmith
