#pragma once

#include "app/playfield/sketch.h"

namespace lanesmith {

/// What is drawn in one go: a built-in shape, or one surface of a model, with all of its instances.
struct Batch {
    Shape shape = Shape::Block;
    std::shared_ptr<const Model> model; ///< In place of the shape.
    std::size_t nthSurface = 0;
    bool seeThrough = false;

    [[nodiscard]] const Surface& surface() const {
        return model ? model->mesh.surfaces[nthSurface] : surfaceOf(shape);
    }
    [[nodiscard]] std::span<const Sketch::Instance> instancesIn(const Sketch& sketch) const {
        return model ? sketch.instancesOf(*model, seeThrough) : sketch.instancesOf(shape);
    }

    bool operator==(const Batch&) const = default;
};

} // namespace lanesmith
