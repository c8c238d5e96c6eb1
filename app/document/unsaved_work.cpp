#include "app/document/unsaved_work.h"

#include "app/document/text.h"
#include "core/format/chunk_file.h"
#include "core/format/project_file.h"
#include "core/format/project_folder.h"
#include "core/format/scenario_file.h"
#include "core/format/text_file.h"
#include "core/format/theme_file.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace lanesmith {
namespace {

template <typename T, typename Write>
void putTexts(QJsonObject& files, const Patch::Entries<T>& entries, std::string_view ending, Write write) {
    for (const auto& [id, value] : entries) {
        files[toQt(id) + toQt(ending)] = value ? QJsonValue(toQt(write(*value))) : QJsonValue();
    }
}

template <typename T>
void takeText(std::optional<T>& part, const QJsonValue& text, const std::string& name, Diagnostics& failures,
              Parsed<T> (*read)(std::string_view, const std::string&)) {
    if (!text.isNull()) {
        Parsed<T> parsed = read(text.toString().toStdString(), name);
        part = std::move(parsed.value);
        if (!part) {
            failures.push_back(parsed.diagnostics.back());
        }
    }
}

/// The text of each file that the patch touches, or null for one that it removes.
QJsonObject textsOf(const Patch& patch, const Catalogue& catalogue) {
    QJsonObject files;
    if (patch.settings) {
        files[toQt(projectFileName)] = toQt(writeProjectSettings(*patch.settings));
    }
    putTexts(files, patch.chunks, chunkFileEnding,
             [&](const Chunk& chunk) { return writeChunkAlone(chunk, catalogue); });
    putTexts(files, patch.scenarios, scenarioFileEnding, writeScenario);
    putTexts(files, patch.themes, themeFileEnding, writeTheme);
    return files;
}

Patch patchOf(const QJsonObject& files, const std::string& file, Diagnostics& failures) {
    Patch patch;
    for (auto entry = files.begin(); entry != files.end(); ++entry) {
        const std::filesystem::path path = toPath(entry.key());
        const std::string name = joinPlaces(file, pathText(path));
        if (const auto chunk = chunkIdOf(path)) {
            takeText(patch.chunks[*chunk], *entry, name, failures, readChunkAlone);
        } else if (const auto scenario = scenarioIdOf(path)) {
            takeText(patch.scenarios[*scenario], *entry, name, failures, readScenario);
        } else if (const auto theme = themeIdOf(path)) {
            takeText(patch.themes[*theme], *entry, name, failures, readTheme);
        } else {
            takeText(patch.settings, *entry, name, failures, readProjectSettings);
        }
    }
    return patch;
}

} // namespace

std::string writeUnsavedWork(const UnsavedWork& work, const Catalogue& ofChanges, const Catalogue& ofBase) {
    return QJsonDocument({{"location", urlOf(work.location).toString(QUrl::FullyEncoded)},
                          {"name", toQt(work.projectName)},
                          {"changes", textsOf(work.changes, ofChanges)},
                          {"base", textsOf(work.base, ofBase)}})
        .toJson()
        .toStdString();
}

Parsed<UnsavedWork> loadUnsavedWork(const std::filesystem::path& file) {
    const std::string name = pathText(file);
    const Parsed<std::string> text = loadText(file, name, limits::pack);
    if (!text.value) {
        return {.diagnostics = text.diagnostics};
    }
    QJsonParseError error;
    const QJsonObject all = QJsonDocument::fromJson(QByteArray::fromStdString(*text.value), &error).object();
    if (error.error != QJsonParseError::NoError) {
        return {.diagnostics = {{Severity::Unreadable, name, "", error.errorString().toStdString()}}};
    }
    Diagnostics failures;
    // A journal of the first release holds the changes alone. With no base, each of its files is asked about.
    UnsavedWork work{pathOf(QUrl(all["location"].toString())), all["name"].toString().toStdString(),
                     patchOf(all["changes"].toObject(all), name, failures),
                     patchOf(all["base"].toObject(), name, failures)};
    return {failures.empty() ? std::optional(std::move(work)) : std::nullopt, failures};
}

} // namespace lanesmith
