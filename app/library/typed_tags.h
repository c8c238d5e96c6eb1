#pragma once

#include "core/model/project.h"

#include <QStringList>

// Tags as a designer types them, with commas between them. A pool tells `snow` from `Snow`, so it is typing
// that keeps them one.

namespace lanesmith {

using TagSet = std::set<std::string>;

/// Those of the scenarios' pools, and of every chunk but the one with the id `except`.
[[nodiscard]] TagSet tagsOf(const Project& project, const std::string& except = {});

/// Each once. One that differs only in case from a `known` or an earlier one takes that spelling.
[[nodiscard]] std::vector<std::string> readTags(const QString& typed, TagSet known);

/// The `known` tags that hold the unfinished last one and are not listed yet; those that begin so first.
[[nodiscard]] QStringList tagsCompleting(const QString& typed, const TagSet& known);

} // namespace lanesmith
