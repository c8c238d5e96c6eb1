#include "app/library/typed_tags.h"

#include "app/document/text.h"
#include "core/run/run_plan.h"

namespace lanesmith {
namespace {

QStringList trimmedParts(const QString& typed) {
    QStringList parts = typed.split(',');
    for (QString& part : parts) {
        part = part.trimmed();
    }
    return parts;
}

} // namespace

TagSet tagsOf(const Project& project, const std::string& except) {
    TagSet tags;
    for (const auto& [id, chunk] : project.chunks) {
        if (id != except) {
            tags.insert(chunk.tags.begin(), chunk.tags.end());
        }
    }
    for (const auto& [id, scenario] : project.scenarios) {
        for (const Scope scope : scopesOf(scenario)) {
            for (const PoolEntry& entry : poolOf(scenario, scope)) {
                if (entry.chunk.empty() && entry.tag != anyTag) {
                    tags.insert(entry.tag);
                }
            }
        }
    }
    return tags;
}

std::vector<std::string> readTags(const QString& typed, TagSet known) {
    std::vector<std::string> tags;
    for (const QString& part : trimmedParts(typed)) {
        std::string tag = part.toStdString();
        const auto alike = std::ranges::find_if(known, [&](const std::string& other) {
            return part.compare(toQt(other), Qt::CaseInsensitive) == 0;
        });
        if (alike != known.end() && !known.contains(tag)) {
            tag = *alike;
        }
        if (!tag.empty() && std::ranges::count(tags, tag) == 0) {
            known.insert(tag);
            tags.push_back(tag);
        }
    }
    return tags;
}

QStringList tagsCompleting(const QString& typed, const TagSet& known) {
    QStringList listed = trimmedParts(typed);
    const QString stem = listed.takeLast();
    QStringList first;
    QStringList rest;
    for (const std::string& each : known) {
        const QString tag = toQt(each);
        if (tag != stem && tag.contains(stem, Qt::CaseInsensitive) &&
            !listed.contains(tag, Qt::CaseInsensitive)) {
            (tag.startsWith(stem, Qt::CaseInsensitive) ? first : rest) << tag;
        }
    }
    return first + rest;
}

} // namespace lanesmith
