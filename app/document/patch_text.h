#pragma once

#include "core/edit/patch.h"
#include "core/format/project_folder.h"

#include <QStringList>

namespace lanesmith {

/// What to call each file that the patch touches.
[[nodiscard]] QStringList filesOf(const Patch& patch, const ProjectFolder& folder);

/// A JSON object with the text of each of those files, or null for one that is removed.
[[nodiscard]] QByteArray writePatch(const Patch& patch);
[[nodiscard]] Parsed<Patch> readPatch(const QByteArray& text, const std::string& file);

} // namespace lanesmith
