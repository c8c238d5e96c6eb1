#pragma once

#include "core/edit/patch.h"
#include "core/format/diagnostic.h"

#include <filesystem>

namespace lanesmith {

/// What a journal holds.
struct UnsavedWork {
    std::filesystem::path location;
    std::string projectName;
    Patch changes;
    /// The versions that the changes were made to or, while the project's folder is gone, all that it held.
    Patch base;
};

/// Each chunk is written with the definitions that it follows, which the project may have lost by then.
[[nodiscard]] std::string writeUnsavedWork(const UnsavedWork& work, const Catalogue& ofChanges,
                                           const Catalogue& ofBase);
[[nodiscard]] Parsed<UnsavedWork> loadUnsavedWork(const std::filesystem::path& file);

} // namespace lanesmith
